"""The options that subcommands share, and the request that they make up."""

import datetime as dt
from collections.abc import Mapping
from functools import cached_property
from typing import Annotated, Any

import typer

from horalens.engine.birth.dates import parse_date
from horalens.engine.birth.intake import make_birth
from horalens.engine.core.birth import Birth, require_supported
from horalens.engine.core.errors import InputError
from horalens.engine.rules.loading import load_rulebook
from horalens.engine.rules.rulebook import Rulebook
from horalens.engine.vedic.chart import Chart


def _birth_option(text: str, metavar: str = "TEXT") -> Any:
    return typer.Option(help=text, metavar=metavar, rich_help_panel="Birth")


RulebookOption = Annotated[
    str, typer.Option(metavar="NAME|PATH", help="A named rulebook, or a YAML file or folder.")
]
OnOption = Annotated[
    str | None, typer.Option(metavar="DATE", help="The as-of date, at local noon. Default: today.")
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON.")]
BatchOption = Annotated[
    str | None,
    typer.Option(metavar="FILE", help="JSON Lines in (- for standard input), JSON Lines out."),
]

BIRTH_OPTIONS: dict[str, Any] = {
    "date": Annotated[str | None, _birth_option("1990-06-15, 15/06/1990 or 15 June 1990.", "DATE")],
    "time": Annotated[str | None, _birth_option("Local clock time. Omit it when unknown.", "TIME")],
    "place": Annotated[str | None, _birth_option("A town, or 'Town, State' or 'Town, Country'.")],
    "lat": Annotated[str | None, _birth_option("Latitude, north positive.", "DEGREES")],
    "lon": Annotated[str | None, _birth_option("Longitude, east positive.", "DEGREES")],
    "tz": Annotated[
        str | None, _birth_option("Asia/Kolkata, +05:30 or LMT. Default: the place's zone.", "ZONE")
    ],
    "fold": Annotated[
        int | None, _birth_option("In a repeated hour: 0 for the first, 1 for the second.", "0|1")
    ],
    "sex": Annotated[str | None, _birth_option("Some rules need it.", "male|female")],
    "date_order": Annotated[
        str | None, _birth_option("Settles a date like 03/04/1990.", "dmy|mdy")
    ],
    "uncertainty": Annotated[
        float | None, _birth_option("How far the time may be out, either way.", "MINUTES")
    ],
}


def birth_from(values: Mapping[str, Any]) -> Birth:
    """A birth from option values or a JSON object with the options' names as keys."""
    for key in BIRTH_OPTIONS:
        if isinstance(values.get(key), bool | list | dict):
            raise InputError("INVALID_OPTION", f"`{key}` must be text or a number.")
    if values.get("date") is None:
        raise InputError("MISSING_DATE", "The birth date is missing. Give it with --date.")
    if values.get("date_order") not in (None, "dmy", "mdy"):
        raise InputError("INVALID_OPTION", "The date order must be dmy or mdy.")
    if isinstance(values.get("uncertainty"), str):
        raise InputError("INVALID_OPTION", "`uncertainty` must be a number of minutes.")
    text = {
        key: None if values.get(key) is None else str(values[key])
        for key in ("date", "time", "place", "sex")
    }
    return make_birth(
        str(text["date"]),
        text["time"],
        place=text["place"],
        lat=values.get("lat"),
        lon=values.get("lon"),
        tz=values.get("tz"),
        fold={"0": 0, "1": 1}.get(values.get("fold", ""), values.get("fold")),
        sex=text["sex"],
        date_order=values.get("date_order"),
        uncertainty_minutes=values.get("uncertainty") or 0,
    )


def today() -> dt.date:
    """The only place where Horalens reads the date from the clock."""
    return dt.datetime.now().astimezone().date()


class Request:
    """The shared options of one command line or batch line, each read when first needed."""

    def __init__(self, values: Mapping[str, Any], rulebooks: dict[str, Rulebook] | None = None):
        self.values = values
        self._rulebooks = {} if rulebooks is None else rulebooks

    @cached_property
    def birth(self) -> Birth:
        return birth_from(self.values)

    @cached_property
    def rulebook(self) -> Rulebook:
        name = str(self.values.get("rulebook", "default"))
        if name not in self._rulebooks:
            self._rulebooks[name] = load_rulebook(name)
        return self._rulebooks[name]

    @cached_property
    def on(self) -> dt.date:
        on = self.values.get("on")
        return today() if on is None else self.date(str(on), "as-of date")

    def date(self, text: str, what: str) -> dt.date:
        """Read a date that is not the birth's. `what` names it in an error."""
        try:
            date = parse_date(text, self.values.get("date_order"))
        except InputError as error:
            raise InputError(error.code, f"In the {what}: {error.message}") from None
        require_supported(date, what)
        return date

    @cached_property
    def chart(self) -> Chart:
        return Chart(self.birth, self.rulebook)

    @property
    def notices(self) -> tuple[str, ...]:
        """What should be said about the birth, if the command read one."""
        return self.birth.notices if "birth" in vars(self) else ()
