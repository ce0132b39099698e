"""Questions on the moving sky: Sade Sati, transits and the time ahead."""

import datetime as dt
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from horalens.engine.ask.answer.claims import Admit
from horalens.engine.ask.answer.clauses import clauses_of, notes_alone
from horalens.engine.ask.answer.draft import Draft
from horalens.engine.ask.answer.kinds.dasha_answers import asked_days, of_dasha, tell_period_verdict
from horalens.engine.ask.answer.results import Span
from horalens.engine.ask.answer.rule_sentences import first_of
from horalens.engine.ask.answer.settings import phrase
from horalens.engine.ask.answer.timing import (
    own_month,
    tell_best_months,
    tell_gist,
    tell_running,
)
from horalens.engine.ask.answer.windows import DAY, is_good_place, voided
from horalens.engine.canon.facts import Fact
from horalens.engine.canon.findings import Finding
from horalens.engine.core.facts import TRANSIT, Body, Clause, House, Keyword
from horalens.engine.core.julian import YEAR_DAYS
from horalens.engine.core.messages import msg
from horalens.engine.core.trace import Withheld
from horalens.engine.core.words import capital
from horalens.engine.core.zodiac import MOON, SATURN, SUN, Graha, house_from
from horalens.engine.sky.ingresses import Stay, stays
from horalens.engine.sky.positions import longitude_at
from horalens.engine.vedic.sade_sati import PHASE_LABELS
from horalens.engine.vedic.transits import transits

# Saturn's round is under thirty years, and it backs out of a sign for under two.
_ROUND, _BREAK = 31 * YEAR_DAYS, 2 * YEAR_DAYS
# Mars, the slowest to turn again, does so within twenty-seven months.
_STATION_DAYS = 950
_MONTH_DAYS, _WEEK_DAYS = 62, 7


def moving(grahas: Collection[Graha]) -> Admit:
    def admit(finding: Finding) -> bool:
        bodies = {fact.body for fact in finding.facts if fact.varga == "transit"}
        return bool(bodies) and bodies.issubset(grahas)

    return admit


def _ingress(draft: Draft, graha: Graha, jd: float) -> str:
    return draft.day(draft.date_of(jd), "ingress", graha)


def _tell_transit(draft: Draft, part: str, graha: Graha, on: dt.date) -> float:
    """Where a graha is passing, and until when. It gives 1 for a good place and -1 for a poor."""
    transit = transits(draft.chart, draft.noon(on))[graha]
    notes = (House((transit.from_moon,), Body(MOON)),)
    fact = Fact(Body(graha, True), "placed", transit.sign, TRANSIT, notes=notes)
    if not isinstance(transit.from_lagna, Withheld):
        draft.note(replace(fact, house=transit.from_lagna))
    day = draft.day(on, "transit", graha, transit.sign)
    void = _voided(draft, graha, on) if transit.standing == "favourable" else None
    draft.say(
        part,
        "transit.now" if on == draft.on or on in draft.told.days else "transit.then",
        clause=fact,
        day=day,
        standing=void or phrase(f"transit.standing.{transit.standing}"),
        end=_ingress(draft, graha, transit.end_jd),
    )
    draft.told.days.add(on)
    if graha is SATURN and draft.style.kind != "sade_sati":
        for phase, place_of_phase in draft.chart.rulebook.transits.sade_sati.houses.items():
            if place_of_phase == transit.from_moon:
                draft.say(part, "transit.sade_sati", phase=PHASE_LABELS[phase])
    start, end = (draft.date_of(jd) for jd in (transit.start_jd, transit.end_jd))
    draft.spans.append(Span(msg("{graha} in {sign}", graha=graha, sign=transit.sign), start, end))
    return 0 if void else {"favourable": 1, "obstructed": 0, "unfavourable": -1}[transit.standing]


def _voided(draft: Draft, graha: Graha, on: dt.date) -> str | None:
    """Why the texts withhold the good of a graha's good place, if they do."""
    if (finding := voided(draft, graha, on)) is None:
        return None
    key = finding.cancelled_by[0]
    source = draft.cite(finding.rule.cancellations[key].source)
    draft.note(*(facts := finding.cancelling_facts(key)))
    first, *others = clauses_of(facts)
    # Its place has just been told from the Moon, and would now be told again from the lagna.
    is_placed = first.subject == Body(graha, True) and first.says[0].relation == "placed"
    if is_placed and (says := (*notes_alone(first.says[0]), *first.says[1:])):
        first = Clause(Keyword("group", "it"), (), says)
    return phrase("transit.standing.void", source=source, why=first_of(draft, [first, *others]))


def _spells(draft: Draft, houses: Collection[int]) -> list[list[Stay]]:
    """Saturn's stays in some houses from the Moon, with re-entries joined to their spell."""
    chart, spells = draft.chart, list[list[Stay]]()
    for stay in stays(
        SATURN, draft.jd - _ROUND, draft.jd + _ROUND + 4 * _BREAK, chart.rulebook.profile
    ):
        if house_from(chart.signs[MOON], stay.sign) in houses:
            if spells and stay.start_jd - spells[-1][-1].end_jd < _BREAK:
                spells[-1].append(stay)
            else:
                spells.append([stay])
    return spells


def read_saturn(draft: Draft) -> None:
    """Sade Sati or the dhaiya, both counted from the Moon."""
    phases = {h: p for p, h in draft.chart.rulebook.transits.sade_sati.houses.items()}
    long = draft.style.kind == "sade_sati"
    spells, jd = _spells(draft, phases if long else draft.method.timing.dhaiya), draft.jd
    spell = next(spell for spell in spells if spell[-1].end_jd > jd)
    stay = next(stay for stay in spell if stay.end_jd > jd)
    state = "running" if stay.start_jd <= jd else "clear" if stay is spell[0] else "paused"
    start = stay.start_jd if state == "paused" else spell[0].start_jd
    name = phrase("saturn.sade_sati" if long else "saturn.dhaiya")
    dates = {"start": _ingress(draft, SATURN, start)}
    dates["end"] = _ingress(draft, SATURN, spell[-1].end_jd)
    draft.say("claim", f"saturn.{state}", name=name, **dates)
    draft.spans.append(
        Span(capital(name), *(draft.date_of(jd) for jd in (spell[0].start_jd, spell[-1].end_jd)))
    )
    if state == "running" and long:
        phase = phases[house_from(draft.chart.signs[MOON], stay.sign)]
        draft.say("claim", "saturn.phase", phase=PHASE_LABELS[phase])
    past = [s[-1].end_jd for s in spells if draft.chart.positions.jd < s[-1].end_jd <= jd]
    if state == "clear" and past:
        draft.say("claim", "saturn.last", end=_ingress(draft, SATURN, past[-1]))
    points = _tell_transit(draft, "timing", SATURN, draft.on)
    tell_period_verdict(draft, phrase("time.saturn"), moving([SATURN]), draft.on, SATURN, points)
    if state != "clear":
        draft.say("claim", "saturn.calm")
    if long and (language := draft.asked.language) != "en":
        first, last = (own_month(draft, draft.date_of(at)) for at in (start, spell[-1].end_jd))
        key = f"gist.{language}.sade_sati.{'clear' if state == 'clear' else 'running'}"
        draft.say("claim", key, start=first, end=last)


def read_transit(draft: Draft) -> None:
    movers = draft.style.movers
    if len(movers) > 2:
        movers = tuple(draft.named_grahas()[:2]) or movers
    on = asked_days(draft, 1)[0]
    points = [_tell_transit(draft, "claim", graha, on) for graha in movers]
    what = phrase("time.this_transit" if len(movers) == 1 else "time.these_transits")
    tell_period_verdict(draft, what, moving(movers), on, movers[0], sum(points) / len(points))
    chart, graha, jd = draft.chart, movers[0], draft.noon(on)
    if points[0] < 0 and graha is not MOON:
        ahead = stays(
            graha,
            jd,
            jd + (_ROUND / 2 if graha > Graha.MERCURY else 2 * YEAR_DAYS),
            chart.rulebook.profile,
        )
        for stay in [s for s in ahead if is_good_place(chart, graha, s.sign, s.start_jd)][:1]:
            start = _ingress(draft, graha, stay.start_jd)
            draft.say("timing", "transit.next_good", graha=graha, start=start)


def read_eclipse(draft: Draft) -> None:
    sky, nodes = transits(draft.chart, draft.jd), draft.style.movers
    touches = any(sky[node].from_moon == 1 for node in nodes)
    draft.say("claim", "eclipse.touches" if touches else "eclipse.clear")
    points = [_tell_transit(draft, "timing", node, draft.on) for node in nodes]
    what = phrase("time.nodes")
    tell_period_verdict(draft, what, moving(nodes), draft.on, nodes[0], sum(points) / len(points))
    draft.say("caveat", "eclipse.dates")


def _stations(draft: Draft, graha: Graha) -> Iterator[tuple[dt.date, bool]]:
    """The days on which a graha turns, each with whether it turns backward."""
    profile, days = draft.chart.rulebook.profile, range(_STATION_DAYS)
    midnight = draft.noon(draft.on) - 0.5

    def backward(jd: float) -> bool:
        early, late = (longitude_at(jd + step, graha, profile) for step in (-0.01, 0.01))
        return (late - early) % 360 > 180

    states = ((day, backward(midnight + day)) for day in days)
    for (day, before), (_, after) in pairwise(states):
        if before != after:
            yield draft.on + day * DAY, after


def read_retrograde(draft: Draft) -> None:
    asked = [graha for graha in draft.named_grahas() if graha not in (SUN, MOON)]
    grahas = [graha for graha in asked if not graha.is_node][:2] or draft.style.movers
    for graha in grahas:
        turns = _stations(draft, graha)
        first, backward = next(turns)
        last = next(turns)[0] if backward else first
        dates = {
            key: draft.day(d, "station", graha) for key, d in (("start", first), ("end", last))
        }
        draft.say(
            "claim", "retrograde.next" if backward else "retrograde.now", graha=graha, **dates
        )
        label = msg("{graha} retrograde", graha=graha)
        draft.spans.append(Span(label, first if backward else draft.on, last))
    draft.say("claim", "retrograde.meaning")
    tell_period_verdict(draft, phrase("time.present_transit"), moving(grahas), draft.on, grahas[0])


def read_outlook(draft: Draft) -> None:
    """A day, a month or a year, read at its middle from the grahas that move at its pace."""
    first, last = asked_days(draft, draft.style.days)
    length, middle = (last - first).days, first + (last - first) / 2
    movers: Sequence[Graha] = (SATURN, Graha.JUPITER)
    if length < _MONTH_DAYS:
        movers = (
            (MOON,) if length < 2 else (SUN, Graha.MARS if length > _WEEK_DAYS else Graha.MERCURY)
        )
    dates = {"start": draft.day(first, "asked"), "end": draft.day(last, "asked")}
    whole_year = (first, last) == (dt.date(first.year, 1, 1), dt.date(first.year, 12, 31))
    key = "year" if whole_year else "span" if length else "day"
    what = phrase(f"outlook.{key}", year=first.year, **dates)
    points = [_tell_transit(draft, "support", graha, middle) for graha in movers]
    passes = moving(movers)
    admit: Admit = passes if length < _MONTH_DAYS else lambda f: passes(f) or of_dasha(draft, f)
    tell_period_verdict(draft, what, admit, middle, movers[0], sum(points) / len(points))
    concrete = [c for c in draft.claims if not (c.background or "timing." in c.matter)]
    for tone, key in (("favourable", "outlook.good"), ("unfavourable", "outlook.hard")):
        for claim in [claim for claim in concrete if claim.tone == tone][:1]:
            draft.say("claim", key, says=claim.says)
    if length >= _MONTH_DAYS:
        tell_best_months(draft, first, last)
    tell_gist(draft)
    tell_running(draft)
