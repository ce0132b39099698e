"""Questions that ask for the dates of a dasha and how it leans."""

import datetime as dt
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import takewhile

from horalens.engine.ask.answer.claims import (
    Admit,
    Candidate,
    Relevance,
    balance,
    distinct,
    gather,
    is_natal,
    is_passing,
    summary_of,
)
from horalens.engine.ask.answer.clauses import as_clause
from horalens.engine.ask.answer.draft import Draft
from horalens.engine.ask.answer.evidence import condition, placed
from horalens.engine.ask.answer.results import Span
from horalens.engine.ask.answer.rule_choice import choose
from horalens.engine.ask.answer.rule_sentences import tell
from horalens.engine.ask.answer.settings import phrase
from horalens.engine.ask.answer.timing import (
    LAST_DAY,
    find_windows,
    tell_gist,
    tell_windows,
    years_on,
)
from horalens.engine.ask.answer.weighing import lean_of
from horalens.engine.ask.answer.windows import DAY
from horalens.engine.canon.findings import Finding
from horalens.engine.core.facts import House
from horalens.engine.core.messages import msg
from horalens.engine.core.words import joined, the
from horalens.engine.core.zodiac import Graha
from horalens.engine.vedic.dashas.periods import Period, between, running
from horalens.engine.vedic.dashas.vimshottari import vimshottari
from horalens.engine.wording.terms import dasha_lords

_MOST_LISTED = 4


def tell_period_verdict(
    draft: Draft, what: str, admit: Admit, on: dt.date, graha: Graha, points: float = 0
) -> None:
    """Weigh the rules of a time, with the points of its graha, and say how it leans."""
    rule, lean, on = draft.method.claims, draft.method.lean, min(on, LAST_DAY)
    matters = dict.fromkeys(rule.outlook, rule.matter[1]) | {rule.outlook[0]: 1, rule.outlook[1]: 1}
    found = gather(draft, matters, admit, on)
    rules, own = lean.rules * balance(draft, found), lean.significators * points
    verdict = lean_of(draft, rules + own)
    draft.found |= {"lean": verdict, "score": round(rules + own, 3)}
    draft.steps += [
        rule.step(
            msg("The rules of the time are weighed."), msg("For, less against."), round(rules, 3)
        ),
        lean.step(
            msg("The time is that of {graha}.", graha=the(graha)),
            msg("Its standing."),
            round(own, 3),
        ),
    ]
    if distinct(found) < rule.fewest:
        told = {candidate.finding.id for candidate in found}
        found += [c for c in _beside(draft, matters, graha, on) if c.finding.id not in told]
    draft.say("claim", f"period_verdict.{verdict}", what=what)
    if draft.agent.aspect == "how":
        counsel = draft.signifies("counsel", graha)
        draft.say("claim", "period_verdict.advice", graha=the(graha), counsel=counsel)
        draft.advise()
    if draft.agent.aspect == "why" and (hard := [c for c in found if c.side < 0]):
        draft.say("claim", "period_verdict.why", says=hard[0].effect.says)
    tell(draft, choose(draft, found, -1 if verdict == "difficult" else 1))


def _beside(
    draft: Draft, matters: Mapping[str, float], graha: Graha, on: dt.date
) -> list[Candidate]:
    """How the dasha and the slow transits go; then their other effects, and the graha's own."""

    def wider(finding: Finding) -> bool:
        return is_passing(draft, finding) or (is_natal(finding) and finding.facts[0].body is graha)

    periods = gather(
        draft, {m: 1 for m in matters if m.startswith("timing.")}, partial(is_passing, draft), on
    )
    near = [replace(candidate, relevance=Relevance.SUBJECT) for candidate in periods]
    return near + [candidate.in_background() for candidate in gather(draft, matters, wider, on)]


def of_dasha(draft: Draft, finding: Finding) -> bool:
    """A rule on a dasha, unless it turns on its lord's quick transit."""
    return "dasha" in summary_of(finding.rule.when).quantities and is_passing(draft, finding)


def _of_major(finding: Finding) -> bool:
    """A rule on the whole of a Mahadasha, and not on a sub-period or a transit within it."""
    read = summary_of(finding.rule.when).quantities
    return "dasha" in read and "transits" not in read and "antardasha" not in finding.rule.when.text


def _of_sub(finding: Finding) -> bool:
    return "antardasha" in finding.rule.when.text


def _span(draft: Draft, period: Period[Graha]) -> str:
    """A period that began before the birth is told from the birth."""
    start, end = draft.date_of(period.start_jd), draft.date_of(period.end_jd)
    draft.spans.append(Span(draft.period(period.lords), max(start, draft.chart.birth.date), end))
    if period.start_jd <= draft.chart.positions.jd:
        return phrase("dasha.from_birth", end=draft.day(end, "dasha"))
    return phrase("dasha.span", start=draft.day(start, "dasha"), end=draft.day(end, "dasha"))


def _lifetime(draft: Draft) -> Iterator[Period[Graha]]:
    """The Mahadashas that begin before a great age, and always the running one and the next."""
    old = draft.noon(years_on(draft.chart.birth.date, draft.method.timing.oldest))
    now = running(vimshottari(draft.chart), draft.jd)[0]
    return takewhile(lambda p: p.start_jd <= max(old, now.end_jd), vimshottari(draft.chart))


def _tell_lord(draft: Draft, period: Period[Graha], what: str, admit: Admit) -> None:
    lord, current = period.lord, period.start_jd <= draft.jd < period.end_jd
    start = max(period.start_jd, draft.chart.positions.jd)
    on = draft.on if current else draft.date_of((start + period.end_jd) / 2)
    tell_period_verdict(draft, phrase(f"time.{what}"), admit, on, lord, condition(draft, lord))
    ruled = [house for house in range(1, 13) if draft.lord(house) is lord]
    for house in ruled:
        draft.lord_of(house)
    theme = draft.signifies("theme", lord)
    draft.say("claim", "dasha.theme", theme=theme, graha=the(lord))
    fact = placed(draft, lord)
    if ruled and draft.timed:
        houses = House(tuple(ruled), conjunction="and")
        draft.say("strength", "dasha.ruler", clause=fact, houses=houses)
    elif not draft.told.has(as_clause(fact)):
        draft.say("strength", "placed", clause=fact)


def _warn_untimed(draft: Draft, part: str = "claim") -> None:
    if not draft.timed:
        draft.say(part, "dasha.untimed")


def _moment(draft: Draft) -> float:
    """The as-of date, or the start of another period that was asked about."""
    return max(draft.noon(asked_days(draft, 1)[0]), draft.chart.positions.jd)


def _tell_sub(draft: Draft, sub: Period[Graha]) -> bool:
    """It gives whether the sub-period is running."""
    tense = "_past" if sub.end_jd <= draft.jd else "_then" if sub.start_jd > draft.jd else ""
    draft.say("claim", f"dasha.sub{tense}", lords=dasha_lords(sub.lords), span=_span(draft, sub))
    return not tense


def read_current_dasha(draft: Draft) -> None:
    _warn_untimed(draft)
    major, sub = running(vimshottari(draft.chart), _moment(draft), 2)
    key = "coming" if major.start_jd > draft.jd else "running"
    key = "then" if major.end_jd <= draft.jd else key
    draft.say("claim", f"dasha.{key}", lord=the(major.lord), span=_span(draft, major))
    _tell_lord(
        draft, major, "this_dasha", partial(of_dasha, draft) if _tell_sub(draft, sub) else _of_major
    )


def read_next_dasha(draft: Draft) -> None:
    _warn_untimed(draft)
    now, coming, *_ = (period for period in _lifetime(draft) if period.end_jd > draft.jd)
    draft.say("claim", "dasha.next", lord=the(coming.lord), span=_span(draft, coming))
    _tell_lord(draft, coming, "next_dasha", _of_major)
    draft.say("timing", "dasha.running", lord=the(now.lord), span=_span(draft, now))


def read_antardasha(draft: Draft) -> None:
    _warn_untimed(draft)
    jd = _moment(draft)
    subs = between(vimshottari(draft.chart), jd, float("inf"), 2)
    sub, following = next(subs), next(subs)
    _tell_sub(draft, sub)
    _tell_lord(draft, sub, "this_sub", _of_sub)
    span = _span(draft, following)
    draft.say("timing", "dasha.sub_next", lords=dasha_lords(following.lords), span=span)


def read_named_dasha(draft: Draft) -> None:
    _warn_untimed(draft)
    lord = draft.agent.karakas[0]
    own = [period for period in _lifetime(draft) if period.lord is lord]
    period = next((p for p in own if p.end_jd > draft.jd), own[-1] if own else None)
    now = period is not None and period.start_jd <= draft.jd < period.end_jd
    if period is None:
        draft.say("claim", "dasha.beyond", lord=the(lord))
    else:
        key = "running" if now else "coming" if period.start_jd > draft.jd else "past"
        draft.say("claim", f"dasha.{key}", lord=the(lord), span=_span(draft, period))
    subs = between(vimshottari(draft.chart), draft.jd, float("inf"), 2)
    sub = next(sub for sub in subs if now or sub.lord is lord)
    key = "dasha.sub" if sub.start_jd <= draft.jd else "dasha.as_sub"
    if now or sub.lords[0] is not lord:
        draft.say("claim", key, lords=dasha_lords(sub.lords), span=_span(draft, sub))
    # A Mahadasha that is decades off matters less than the graha's next sub-period.
    horizon = draft.noon(years_on(draft.on, draft.method.timing.longest_years))
    if period and period.end_jd > draft.jd and (period.start_jd < horizon or sub.lords[0] is lord):
        _tell_lord(draft, period, "the_major", partial(of_dasha, draft) if now else _of_major)
    else:
        _tell_lord(draft, sub, "that_sub", _of_sub)


def read_life_course(draft: Draft) -> None:
    windows = []
    if draft.agent.aspect == "when":
        # The best Mahadasha may be decades off, which is no answer to "when do things improve?".
        timing = find_windows(draft)
        tell_windows(draft, timing, leading=True)
        tell_gist(draft)
        windows = timing.windows
    part = "strength" if windows else "claim"
    _warn_untimed(draft, part)
    ahead = [period for period in _lifetime(draft) if period.end_jd > draft.jd][:_MOST_LISTED]
    best = max(ahead[:-1] or ahead, key=lambda period: condition(draft, period.lord))
    draft.say(part, "dasha.best", lord=the(best.lord), span=_span(draft, best))
    draft.say(part, "dasha.theme", theme=draft.signifies("theme", best.lord), graha=the(best.lord))
    draft.say("strength", "placed", clause=placed(draft, best.lord))
    if not windows:
        draft.say("timing", "dasha.course", periods=joined(_listed(draft, ahead)))
    matters = {"timing.life_stage": 1, "timing.fortune": draft.method.claims.matter[1]}
    found = gather(draft, matters, is_natal)
    for window in windows[:1]:
        on = window.start + (window.end - window.start) / 2
        then = gather(
            draft, dict.fromkeys(draft.method.claims.outlook, 1), partial(is_passing, draft), on
        )
        found = [c for c in then if c.effect.tone == "favourable"] + [
            c.in_background() for c in found
        ]
    tell(draft, choose(draft, found, 1))


def _listed(draft: Draft, periods: Sequence[Period[Graha]]) -> Iterator[str]:
    for period in periods:
        _span(draft, period)
        end = draft.day(draft.date_of(period.end_jd), "dasha")
        yield phrase("dasha.until", lord=period.lord, end=end)


def asked_days(draft: Draft, days: int) -> tuple[dt.date, dt.date]:
    """What is left of the period asked about, all of a past one, or else so many days ahead."""
    period = draft.asked.period
    if period is None:
        return draft.on, min(draft.on + (days - 1) * DAY, LAST_DAY)
    first = max(period.start, draft.on if period.end >= draft.on else draft.chart.birth.date)
    return first, max(first, period.end)
