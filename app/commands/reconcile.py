"""`horalens reconcile`."""

from typing import Annotated, Any

import typer

from horalens.app.batch import reading_command
from horalens.app.options import Request
from horalens.app.output import heading, print_table, say
from horalens.engine.core.plain import JsonObject, plain
from horalens.engine.sensitivity.reconcile import reconcile
from horalens.engine.sensitivity.shown import figures_shown
from horalens.engine.vedic.provenance import provenance


def _shown(text: str, metavar: str) -> Any:
    return typer.Option(help=text, metavar=metavar, rich_help_panel="What the other program shows")


def _show(result: JsonObject) -> None:
    say(f"{result['birth']['summary']}\n{result['rulebook']['summary']}")
    heading(f"{result['says']}\n")
    rows = [("The other program", result["theirs"]), ("Horalens", result["ours"])]
    rows += [(each["says"], each["gives"]) for each in result["explanations"]]
    print_table(("", *result["theirs"]), ((name, *row.values()) for name, row in rows))


@reading_command(_show)
def command(
    request: Request,
    lagna: Annotated[str | None, _shown("'Leo', or 'Leo 0:06'.", "POSITION")] = None,
    nakshatra: Annotated[str | None, _shown("The Moon's nakshatra.", "NAME")] = None,
    pada: Annotated[int | None, _shown("Its pada.", "1-4")] = None,
    rahu: Annotated[str | None, _shown("It tells the two nodes apart.", "POSITION")] = None,
    dasha: Annotated[str | None, _shown("Vimshottari: Saturn, or Saturn-Sun.", "LORDS")] = None,
    dasha_ends: Annotated[str | None, _shown("The date that it ends.", "DATE")] = None,
) -> JsonObject:
    """Why does my other program differ? Find the settings that give its figures."""
    ends = None if dasha_ends is None else request.date(dasha_ends, "dasha's end")
    figures = figures_shown(
        lagna=lagna, nakshatra=nakshatra, pada=pada, rahu=rahu, dasha=dasha, dasha_ends=ends
    )
    result = reconcile(request.birth, request.rulebook, figures)
    found: JsonObject = plain(result)
    return provenance(request.birth, request.rulebook) | found | {"says": result.says}
