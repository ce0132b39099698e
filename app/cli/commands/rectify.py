"""`horalens rectify`."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import Annotated

from horalens.app.cli.batch import reading_command
from horalens.app.cli.exports import Exports, ForceOption, PdfOption
from horalens.app.cli.life_events import EventOption, typed_event
from horalens.app.cli.options import Request, WholeDayOption, WindowOption, option
from horalens.app.cli.output import current_language, warn
from horalens.app.cli.progress import progress_bar
from horalens.app.pdf.rectification import rectification_report
from horalens.app.present.blocks import Block, Note, Paragraph
from horalens.app.present.client import rectified_json, rectified_says, saved_time_says
from horalens.app.present.common import read_from
from horalens.app.present.rectification import ALREADY_FITTED, present
from horalens.app.store.lookup import saved_client
from horalens.app.store.store import open_store
from horalens.app.today import today
from horalens.engine.clients.client import Client
from horalens.engine.core.errors import InputError, quoted
from horalens.engine.core.events import LifeEvent
from horalens.engine.core.messages import msg
from horalens.engine.core.plain import JsonObject, plain
from horalens.engine.core.words import long_date, sentences
from horalens.engine.readings.flips import usual_window
from horalens.engine.readings.rectification import NEEDS_EVENTS, RectificationReading, rectify
from horalens.engine.readings.rectification_words import reason_for
from horalens.engine.sensitivity.rectification.evidence import sift

_SAVING = "Saving, with --client"
_USE = "Save the time of the interval with this rank, and keep the recorded one beside it."
_REASON = "Kept with the time. Default: the events, the rank and the chance."


@dataclass(frozen=True)
class _Result:
    """`saved` is the client after `--use` or `--undo`. The latter reads nothing."""

    reading: RectificationReading | None
    saved: Client | None = None

    def as_json(self) -> JsonObject:
        result = self.reading.as_json() if self.reading else {}
        if (client := self.saved) is None:
            return result
        saved = {
            "id": client.id,
            "date": plain(client.birth.date),
            "time": plain(client.birth.time),
            "uncertainty_minutes": client.birth.uncertainty_minutes,
            "rectified": rectified_json(client),
        }
        return result | {"saved": saved}


def _present(result: _Result) -> Iterator[Block]:
    if reading := result.reading:
        yield from read_from(reading.window.chart)
        yield Note(msg("As of {date}", date=long_date(reading.fit.sweep.on)))
        yield from present(reading)
    if client := result.saved:
        yield Paragraph(rectified_says(client) or saved_time_says(client))


@reading_command(_present)
def command(
    request: Request,
    event: EventOption = None,
    window: WindowOption = None,
    whole_day: WholeDayOption = False,
    compare: Annotated[
        str | None, option("RANK,RANK", "Which events tell two intervals apart. Default: 1,2.")
    ] = None,
    pdf: PdfOption = None,
    force: ForceOption = False,
    use: Annotated[int | None, option("RANK", _USE, panel=_SAVING)] = None,
    reason: Annotated[str | None, option("TEXT", _REASON, panel=_SAVING)] = None,
    undo: Annotated[
        bool, option("", "Go back to the recorded time.", "--undo", panel=_SAVING)
    ] = False,
) -> _Result:
    """Rank the birth times of a window by how well they fit the events of a life."""
    client = _client(request, use, reason, undo=undo)
    if client and undo:
        return _Result(None, open_store().undo_rectification(client.id))
    exports, ranks = Exports(pdf, None, force), _ranks(compare)
    birth, events = request.birth, _events(request, event or [])
    minutes = None if whole_day else usual_window(birth) if window is None else window
    with progress_bar() as progress:
        reading = rectify(birth, request.rulebook, request.on, events, minutes, progress=progress)
    if client and client.rectified and minutes:
        warn(ALREADY_FITTED)
    if ranks:
        reading = reading.comparing(*ranks)
    chosen = None if use is None else reading.ranked(use)
    exports.write(partial(rectification_report, reading, request.subject.name))
    if client and chosen:
        why = reason or current_language().say(reason_for(reading, chosen))
        moved = reading.birth_at(reading.second_for(chosen))
        return _Result(reading, open_store().rectify(client, moved, why, today()))
    return _Result(reading)


def _client(request: Request, use: int | None, reason: str | None, *, undo: bool) -> Client | None:
    if use is not None and undo:
        raise InputError("INVALID_OPTION", msg("Give --use or --undo, and not both."))
    if use is None and reason is not None:
        raise InputError("INVALID_OPTION", msg("--reason goes with --use."))
    if client_id := request.subject.client_id:
        return saved_client(open_store(), client_id)
    if use is not None or undo:
        says = msg("--use and --undo change a saved client's time. Name one with --client.")
        raise InputError("INVALID_OPTION", says)
    return None


def _events(request: Request, texts: list[str]) -> list[LifeEvent]:
    """A typed event that is still to come is refused. A saved one is only left out."""
    typed = [typed_event(request, text) for text in texts]
    for each in sift(typed, request.birth.date, request.on, request.rulebook).left_out:
        if each.code == "after_as_of":
            raise InputError("INVALID_EVENT", each.says)
    if not (events := [*request.subject.life_events, *typed]):
        how = msg("Write each as --event KIND:DATE, such as --event marriage:2019-02-14.")
        raise InputError("NO_EVENTS", sentences(NEEDS_EVENTS, how))
    return events


def _ranks(typed: str | None) -> tuple[int, int] | None:
    if typed is None:
        return None
    try:
        one, other = map(int, typed.split(","))
    except ValueError:
        says = msg("{text} is not two ranks. Write them as 1,4.", text=quoted(typed))
        raise InputError("INVALID_OPTION", says) from None
    return one, other
