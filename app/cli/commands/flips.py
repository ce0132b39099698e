"""`horalens flips`."""

from collections.abc import Iterator
from typing import Annotated, Any

from horalens.app.cli.batch import BATCH_ONLY, reading_command
from horalens.app.cli.match_options import flags_of, subject_from, subject_options
from horalens.app.cli.options import Request, WholeDayOption, WindowOption, option
from horalens.app.present.blocks import Block, Note
from horalens.app.present.common import read_from
from horalens.app.present.sensitivity.whole import present
from horalens.engine.core.messages import msg
from horalens.engine.core.plain import JsonObject
from horalens.engine.core.words import long_date
from horalens.engine.matching.validation import admit_direction
from horalens.engine.readings.flips import FlipsReading, find_flips, usual_window
from horalens.engine.sensitivity.koota import Partner
from horalens.engine.sensitivity.roles import direction_from, stands_as_b

_PARTNER = "Partner, for the koota total"
_DIRECTION = "The birth is A and the partner B. Default: b_to_a for a woman, else a_to_b."


def _present(study: FlipsReading) -> Iterator[Block]:
    yield from read_from(study.chart)
    yield Note(msg("As of {date}", date=long_date(study.sweep.on)))
    yield from present(study)


@reading_command(_present, more=subject_options("partner", _PARTNER))
def command(
    request: Request,
    window: WindowOption = None,
    whole_day: WholeDayOption = False,
    fact: Annotated[
        list[str] | None, option("NAME", "Only these, such as D9.Lagna or decision.career.")
    ] = None,
    partner: Annotated[JsonObject | None, BATCH_ONLY] = None,
    direction: Annotated[str | None, option("a_to_b|b_to_a", _DIRECTION, panel=_PARTNER)] = None,
    **partner_flags: Any,
) -> FlipsReading:
    """Find the second at which each conclusion changes as the birth time moves, and why."""
    birth, rulebook = request.birth, request.rulebook
    flags, against = flags_of("partner", partner_flags), None
    if partner is not None or any(flags.values()):
        subject = subject_from(msg("B, the partner"), partner or flags, rulebook, derive_sign=True)
        by_role = direction_from(is_b=stands_as_b(birth))
        against = Partner(subject, by_role if direction is None else admit_direction(direction))
    minutes = None if whole_day else usual_window(birth) if window is None else window
    return find_flips(birth, rulebook, request.on, minutes, against, facts=fact or ())
