"""The verdict and the window again, in the language of a Hindi or Hinglish question."""

import datetime as dt

from horalens.engine.ask.answer.kinds.life.case import Case
from horalens.engine.ask.answer.kinds.life.verdicts import spoken_lean
from horalens.engine.ask.answer.results import OPENING
from horalens.engine.ask.answer.writing.gists import gist
from horalens.engine.core.words import month_and_year
from horalens.engine.rules.schema.answers import Gist
from horalens.engine.wording.languages import language

_OF_A_FEAR: dict[int, Gist] = {1: "unfounded", 0: "unclear", -1: "care"}


def tell_gist(case: Case) -> None:
    query, draft = case.query, case.draft
    if query.language == "en" or case.voice == "risk":
        return

    def month(date: dt.date) -> str:
        words = month_and_year(date)
        return language("hi").say(words) if query.language == "hi" else words

    if key := _of_the_answer(case):
        draft.say(OPENING, gist(draft, key, query.language))
    for window in case.spoken[: query.aspect in ("whether", "when")]:
        start, end = month(window.start), month(window.end)
        key = "month" if start == end else "window"
        draft.say(OPENING, gist(draft, key, query.language, start, end))


def _of_the_answer(case: Case) -> Gist | None:
    if case.gist:
        return case.gist
    has_verdict = case.said_verdict and case.query.aspect != "when"
    if case.fear and has_verdict:
        return _OF_A_FEAR[case.verdict.side]
    if case.grade:
        return case.grade if all(period.end >= case.on for period in case.query.periods) else None
    return spoken_lean(case, case.verdict.lean) if has_verdict else None
