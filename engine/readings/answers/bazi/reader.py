"""Which part of the BaZi reading answers a query."""

from collections.abc import Callable

from horalens.engine.ask.answer.asked import Asked
from horalens.engine.ask.answer.results import OPENING, Reading
from horalens.engine.core.messages import msg
from horalens.engine.readings.answers.bazi import matters, meetings, natal, pair, ten_gods, timing
from horalens.engine.readings.answers.bazi.particulars import TELLERS, tell_particulars
from horalens.engine.readings.answers.bazi.sitting import Sitting

_Teller = Callable[[Sitting], None]
_BY_FOCUS: dict[str | None, _Teller] = {
    "day_master": natal.tell_day_master,
    "elements": natal.tell_elements,
    "animal": natal.tell_animal,
    "ten_gods": ten_gods.tell_ten_gods,
    "luck": timing.tell_luck,
    "clash": meetings.tell_clashes,
    "stars": meetings.tell_stars,
}


def answer_bazi(asked: Asked) -> Reading:
    sitting = Sitting(asked)
    _teller(sitting)(sitting)
    return sitting.told.reading()


def _teller(sitting: Sitting) -> _Teller:
    query = sitting.query
    if query.person != "self" and (query.kind, query.person) != ("match", "spouse"):
        return _tell_of_another
    if query.follow_up == "certainty" and query.kind in ("life", "annual", "compare"):
        return _tell_certainty
    match query.kind:
        case "chart" if TELLERS.keys() & sitting.terms:
            return tell_particulars
        case "chart":
            return _BY_FOCUS.get(query.focus, natal.tell_pillars)
        case "life":
            return matters.tell_matter
        case "annual" if "tai_sui" in sitting.terms:
            return meetings.tell_clashes
        case "annual":
            return timing.tell_annual
        case "compare" if _is_of_the_day_master(sitting):
            return natal.tell_day_master
        case "compare":
            return matters.tell_options if query.options else matters.tell_periods_compared
        case "match":
            return pair.tell_pair
    return _tell_no_method


def _is_of_the_day_master(sitting: Sitting) -> bool:
    """ "Strong or weak?" has the form of a choice, but asks for a fact."""
    has_sides = sitting.query.periods or any(each.senses for each in sitting.query.options)
    return "day_master" in sitting.terms and not has_sides


def _tell_certainty(sitting: Sitting) -> None:
    timing.tell_certainty(sitting, matters.matter_of(sitting)[1].score or "overall")


def _tell_of_another(sitting: Sitting) -> None:
    sitting.told.say(
        OPENING,
        msg(
            "BaZi reads that from the other person's own pillars, and the chart that is open is "
            "yours."
        ),
        msg("Enter their birth details and ask again."),
    )


def _tell_no_method(sitting: Sitting) -> None:
    sitting.told.say(
        OPENING,
        msg("Horalens does not choose dates, or read the moment of a question, by BaZi."),
        msg(
            "It can rate your months by BaZi, or answer by the Vedic method if you ask without "
            "naming BaZi."
        ),
    )
