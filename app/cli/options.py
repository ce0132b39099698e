"""The options that subcommands share, and the request that they make up."""

import datetime as dt
import inspect
from collections.abc import Mapping
from functools import cached_property
from typing import Annotated, Any, cast, get_args

import typer

from horalens.app.cli.birth_flags import error_with_flag, notices_with_flags
from horalens.app.cli.output import use_language
from horalens.app.today import today
from horalens.engine.birth.clocks.doubts import with_notices
from horalens.engine.birth.input.dates import DateOrder, parse_date
from horalens.engine.birth.intake import make_birth
from horalens.engine.core.birth import Birth
from horalens.engine.core.errors import InputError
from horalens.engine.core.messages import Message, msg
from horalens.engine.core.subject import Subject
from horalens.engine.rules.loading import load_rulebook
from horalens.engine.rules.rulebook import Rulebook
from horalens.engine.vedic.chart import Chart
from horalens.engine.wording.languages import language


def option(metavar: str, text: str, *names: str, panel: str | None = None) -> Any:
    """A flag's declaration. That of a switch has an empty `metavar`."""
    return typer.Option(*names, metavar=metavar, help=text, rich_help_panel=panel)


def keyword_option(name: str, annotation: Any, default: object = None) -> inspect.Parameter:
    """An option for a command whose signature is put together at run time."""
    kind = inspect.Parameter.KEYWORD_ONLY
    return inspect.Parameter(name, kind, default=default, annotation=annotation)


def text_options(
    flags: Mapping[str, tuple[str, str]], panel: str, prefix: str = ""
) -> list[inspect.Parameter]:
    """Optional flags that take text, from the metavar and help of each name."""
    return [
        keyword_option(prefix + name, Annotated[str | None, option(*flag, panel=panel)])
        for name, flag in flags.items()
    ]


def choose_language(code: object) -> object:
    """It is chosen before the other options are read, so that their faults are said in it."""
    use_language(language(str(code or "en")))
    return code


LangOption = Annotated[
    str | None,
    typer.Option(
        metavar="en|hi", help="The language of sentences.", callback=choose_language, is_eager=True
    ),
]
RulebookOption = Annotated[str, option("NAME|PATH", "A named rulebook, or a YAML file or folder.")]
OnOption = Annotated[str | None, option("DATE", "The as-of date, at local noon. Default: today.")]
WhereOption = Annotated[
    str | None, option("PLACE", "Where a time to begin is chosen for. Default: the birthplace.")
]
YearOption = Annotated[
    int | None,
    option("YEAR", "The year from the birthday in it. Default: the one that is running."),
]
WindowOption = Annotated[
    float | None, option("MINUTES", "Either side. Default: the uncertainty, or 30.")
]
WholeDayOption = Annotated[
    bool, option("", "Midnight to midnight, as when there is no time.", "--whole-day")
]
ClientOption = Annotated[
    str | None, option("NAME|ID", "A saved client, in place of a birth.", panel="Birth")
]
JsonOption = Annotated[bool, option("", "Print JSON.", "--json")]
BatchOption = Annotated[
    str | None, option("FILE", "JSON Lines in (- for standard input), JSON Lines out.")
]

BIRTH_OPTIONS = {
    "date": ("DATE", "1990-06-15, 15/06/1990 or 15 June 1990."),
    "time": ("TIME", "Local clock time. Omit it when unknown."),
    "place": ("TEXT", "A town, or 'Town, State' or 'Town, Country'."),
    "lat": ("DEGREES", "Latitude, north positive."),
    "lon": ("DEGREES", "Longitude, east positive."),
    "tz": ("ZONE", "Asia/Kolkata, +05:30 or LMT. Default: the place's zone."),
    "fold": ("0|1", "In a repeated hour: 0 for the first, 1 for the second."),
    "sex": ("male|female", "BaZi's luck pillars and some rules need it."),
    "date_order": ("dmy|mdy", "Settles a date like 03/04/1990."),
    "uncertainty": ("MINUTES", "How far the time may be out, either way."),
}


def birth_from(values: Mapping[str, Any]) -> Birth:
    """A birth from option values or a JSON object with the options' names as keys."""
    for key in BIRTH_OPTIONS:
        if isinstance(values.get(key), bool | list | dict):
            raise InputError("INVALID_OPTION", msg("`{key}` must be text or a number.", key=key))
    if values.get("date") is None:
        raise InputError("MISSING_DATE", msg("The birth date is missing. Give it with --date."))
    time, place, sex = (
        None if values.get(key) is None else str(values[key]) for key in ("time", "place", "sex")
    )
    try:
        return make_birth(
            str(values["date"]),
            time,
            place=place,
            lat=values.get("lat"),
            lon=values.get("lon"),
            tz=values.get("tz"),
            fold=values.get("fold"),
            sex=sex,
            date_order=_date_order(values),
            uncertainty_minutes=_minutes(values.get("uncertainty") or 0),
            today=today(),
        )
    except InputError as error:
        raise error_with_flag(error) from None


def subject_from(values: Mapping[str, Any]) -> Subject:
    """The saved client that the options name, or else the birth that they give."""
    if values.get("client") is None:
        return Subject(birth_from(values))
    if any(values.get(key) is not None for key in BIRTH_OPTIONS if key != "date_order"):
        message = msg("Give a saved client or the details of a birth, not both.")
        raise InputError("INVALID_OPTION", message)
    # Most commands never open the store.
    from horalens.app.store.lookup import saved_client
    from horalens.app.store.store import open_store

    client = saved_client(open_store(), str(values["client"]))
    return Subject(with_notices(client.birth, today()), client.name, client.id, client.life_events)


def _date_order(values: Mapping[str, Any]) -> DateOrder | None:
    order = str(values.get("date_order") or "").strip().lower()
    if order and order not in get_args(DateOrder):
        raise InputError("INVALID_OPTION", msg("The date order must be `dmy` or `mdy`."))
    return cast("DateOrder | None", order or None)


def _minutes(given: str | float) -> float:
    try:
        return float(given)
    except ValueError:
        raise InputError(
            "INVALID_OPTION", msg("The uncertainty must be a number of minutes.")
        ) from None


class Request:
    """The shared options of one command line or batch line, each read when first needed."""

    def __init__(self, values: Mapping[str, Any], rulebooks: dict[str, Rulebook] | None = None):
        self.values = values
        self._rulebooks = {} if rulebooks is None else rulebooks

    @cached_property
    def subject(self) -> Subject:
        return subject_from(self.values)

    @property
    def birth(self) -> Birth:
        return self.subject.birth

    @cached_property
    def rulebook(self) -> Rulebook:
        name = str(self.values.get("rulebook", "default"))
        if name not in self._rulebooks:
            self._rulebooks[name] = load_rulebook(name)
        return self._rulebooks[name]

    @cached_property
    def on(self) -> dt.date:
        on = self.values.get("on")
        return today() if on is None else self.date(str(on), msg("as-of date"))

    @property
    def date_order(self) -> DateOrder | None:
        return _date_order(self.values)

    def date(self, text: str, what: Message) -> dt.date:
        """Read a date that is not the birth's. `what` names it in an error."""
        order = self.date_order
        try:
            return parse_date(text, order)
        except InputError as error:
            raise InputError(
                error.code, msg("In the {what}: {fault}", what=what, fault=error.message)
            ) from None

    def where(self, place: str | None) -> Birth | None:
        """Noon of the as-of date at the place of an undertaking, if one is named."""
        try:
            return make_birth(self.on, place=str(place)) if place else None
        except InputError as error:
            raise InputError(error.code, msg("In --where: {fault}", fault=error.message)) from None

    @cached_property
    def chart(self) -> Chart:
        return Chart(self.birth, self.rulebook)

    @property
    def notices(self) -> tuple[str, ...]:
        """What should be said about the birth, if the command read one."""
        if "subject" not in vars(self):
            return ()
        return notices_with_flags(self.birth, is_saved=self.values.get("client") is not None)
