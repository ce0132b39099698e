"""How far the birth time can move before one conclusion changes."""

import datetime as dt
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import partial
from itertools import islice, tee
from typing import TYPE_CHECKING, NamedTuple

from horalens.engine.core.birth import Birth
from horalens.engine.core.errors import InputError, quoted, with_suggestion
from horalens.engine.core.julian import SECONDS_PER_HOUR
from horalens.engine.core.messages import Message, msg, plural, term
from horalens.engine.core.plain import JsonObject, plain
from horalens.engine.core.trace import Withheld
from horalens.engine.core.words import capital, joined, number, percent, sentences, series
from horalens.engine.rules.rulebook import Rulebook
from horalens.engine.sensitivity.canon import Canon
from horalens.engine.sensitivity.decisions import Decisions, Paths
from horalens.engine.sensitivity.placements import Dashas, Grahas, Lagnas
from horalens.engine.sensitivity.points import Karakas, Points
from horalens.engine.sensitivity.strengths import Arudhas, Bindus, Minima
from horalens.engine.sensitivity.study import Study
from horalens.engine.sensitivity.sweep import Sweep
from horalens.engine.sensitivity.topic import Flip, Topic, Value
from horalens.engine.vedic.chart import Chart
from horalens.engine.vedic.dashas.registry import DASHAS, AnyPeriod, DashaSystem, all_mahadashas
from horalens.engine.vedic.vargas import DIVISIONS

# BaZi and matching are imported only for their own facts, to keep the start light.
if TYPE_CHECKING:
    from horalens.engine.bazi.schools import Elements
    from horalens.engine.sensitivity.koota import Partner


class Limit(NamedTuple):
    """The conclusion holds for `seconds` on one side, and at `at` it is first `becomes`."""

    seconds: int
    at: dt.datetime
    becomes: Value
    because: str


@dataclass(frozen=True, slots=True)
class Hold:
    """A side with no limit holds for at least `horizon_seconds`.

    With no birth time there are no sides, and `shares` divides the day among the outcomes.
    `provisional` means that the conclusion changes inside the uncertainty, or inside that day.
    `span` is what `says` has before it speaks of the uncertainty.
    """

    fact: str
    value: Value
    earlier: Limit | None
    later: Limit | None
    horizon_seconds: int | None
    shares: tuple[tuple[Value, Fraction], ...]
    provisional: bool
    says: str
    span: str = field(repr=False)

    def as_json(self) -> JsonObject:
        shares = [{"value": plain(value), "share": float(share)} for value, share in self.shares]
        result: JsonObject = plain(self)
        return result | {"shares": shares}


def how_long(
    birth: Birth,
    rulebook: Rulebook,
    on: dt.date,
    fact: str,
    *,
    partner: "Partner | None" = None,
    gods: "tuple[Elements, Elements]" = ((), ()),
    wait_until: dt.date | None = None,
) -> Hold:
    """How long a fact of `find_flips` holds on each side of the birth.

    It also takes `paths.<area>.call`, `shadbala.below_minimum`, `ashtakavarga.most`,
    `arudha.A1` to `arudha.A12`, and the likes of `point.hora_lagna`, `point.gulika`,
    `karaka.atma`, `chalit.Mars` and `kp.cusp7`.
    It searches only as far as the first change, up to the rulebook's horizon or the birth's
    uncertainty if that is more.
    `partner` is for `koota.total`, `gods` (useful, taboo) for BaZi, `wait_until` for the paths.
    """
    sweep = Sweep(birth, rulebook, on)
    topic = _topic(sweep, fact, partner, gods, wait_until)
    if fact not in topic.reading(0):
        fault = msg("{fact} is not a conclusion.", fact=quoted(fact))
        raise InputError("UNKNOWN_FACT", with_suggestion(fault, fact, topic.reading(0)))
    return topic_hold(topic, fact)


def topic_hold(topic: Topic, fact: str) -> Hold:
    return topic_holds(topic, [fact])[0]


def topic_holds(topic: Topic, facts: Sequence[str]) -> list[Hold]:
    """Each side is searched once, as far as the last of the facts to change."""
    sweep, birth = topic.sweep, topic.sweep.birth
    if not birth.has_time:
        study = Study(sweep, [topic], *sweep.whole_day())
        return [_through_the_day(study, fact) for fact in facts]
    horizon = max(topic.horizon_seconds, round(birth.uncertainty_minutes * 60))
    sides = (tee(topic.flips(0, end), len(facts)) for end in sweep.around(horizon))
    return [
        _either_side(topic, fact, horizon, _first(earlier, fact), _first(later, fact))
        for fact, earlier, later in zip(facts, *sides, strict=True)
    ]


def _first(flips: Iterator[Flip], fact: str) -> Limit | None:
    return _limit(next((flip for flip in flips if flip.fact == fact), None))


def _either_side(
    topic: Topic, fact: str, horizon: int, earlier: Limit | None, later: Limit | None
) -> Hold:
    birth, limits = topic.sweep.birth, (earlier, later)
    value, doubt = topic.reading(0)[fact], round(birth.uncertainty_minutes * 60)
    provisional = any(limit.seconds < doubt for limit in limits if limit)
    minutes = number(birth.uncertainty_minutes)
    span = sentences(
        _span(capital(topic.label(fact)), *limits, horizon), _beyond(topic, fact, *limits)
    )
    says = sentences(
        span,
        msg("It changes inside the birth's ±{minutes} min.", minutes=minutes)
        if provisional
        else msg("It is safe across the birth's ±{minutes} min.", minutes=minutes)
        if doubt
        else None,
    )
    return Hold(fact, value, *limits, horizon, (), provisional, says, span)


def dasha_spread(chart: Chart, system: DashaSystem = "vimshottari") -> tuple[float, float] | None:
    """The days by which every date of a dasha may be early (negative) or late.

    It covers the birth's uncertainty, or the whole day with no time. It is None for an exact
    time, and for the dashas of signs, whose order itself changes with the time.
    """
    birth = chart.birth
    if DASHAS[system].rests_on != "star" or (birth.has_time and not birth.uncertainty_minutes):
        return None
    sweep = Sweep(birth, chart.rulebook, birth.date)

    def periods(of: Chart) -> Iterator[AnyPeriod]:
        cycle = all_mahadashas(of, system)
        assert not isinstance(cycle, Withheld), "the Moon's star is known with no birth time"
        return cycle

    doubt = round(birth.uncertainty_minutes * 60)
    # A day moves the Moon by under two stars, so the third period is in both ends' sequences.
    third = next(islice(periods(chart), 2, None))
    shifts = [
        next(p for p in periods(sweep.chart(end)) if p.lord is third.lord).end_jd - third.end_jd
        for end in (sweep.around(doubt) if birth.has_time else sweep.whole_day())
    ]
    return min(shifts), max(shifts)


def duration(seconds: int) -> str:
    """ "34 seconds", "2 minutes 5 seconds", "1 hour 58 minutes": two units, never rounded up."""
    hours, rest = divmod(seconds, SECONDS_PER_HOUR)
    minutes, seconds = rest // 60, 0 if hours else rest % 60
    units = (
        (hours, plural("{count} hour", "{count} hours", count=hours)),
        (minutes, plural("{count} minute", "{count} minutes", count=minutes)),
        (
            seconds or not (hours or minutes),
            plural("{count} second", "{count} seconds", count=seconds),
        ),
    )
    return series((words for shown, words in units if shown), " ")


def share_text(share: Fraction | float) -> str:
    """A share that is neither nothing nor all is never shown as 0% or 100%."""
    if 0 < share < Fraction(1, 100):
        return msg("under 1%")
    return msg("over 99%") if Fraction(99, 100) < share < 1 else percent(share)


def _topic(
    sweep: Sweep,
    fact: str,
    partner: "Partner | None",
    gods: "tuple[Elements, Elements]",
    wait_until: dt.date | None,
) -> Topic:
    head, _, rest = fact.partition(".")
    if head == "bazi":
        from horalens.engine.sensitivity.bazi import Bazi

        return Bazi(sweep, useful=gods[0], taboo=gods[1])
    if head == "koota":
        from horalens.engine.sensitivity.koota import Koota

        if partner is None:
            raise InputError("MISSING_PARTNER", msg("The koota total needs a partner."))
        return Koota(sweep, partner)
    if head in ("chalit", "kp"):
        from horalens.engine.sensitivity.cusps import ChalitHouses, SubLords

        return SubLords(sweep) if head == "kp" else ChalitHouses(sweep)
    if rest == "Lagna":
        return Lagnas(sweep, [n for n in DIVISIONS if head == f"D{n}"])
    kinds: dict[str, Callable[[Sweep], Topic]] = {
        "decision": Decisions,
        "dasha": Dashas,
        "shadbala": Minima,
        "ashtakavarga": Bindus,
        "arudha": Arudhas,
        "point": partial(Points, point=rest),
        "karaka": Karakas,
        "paths": partial(Paths, area=rest.removesuffix(".call"), wait_until=wait_until),
        "yoga": partial(Canon, kinds=("yoga",)),
        "dosha": partial(Canon, kinds=("dosha",)),
    }
    return kinds.get(head, Grahas)(sweep)


def _limit(flip: Flip | None) -> Limit | None:
    if flip is None:
        return None
    if flip.second > 0:
        return Limit(flip.second - 1, flip.at, flip.after, flip.because)
    return Limit(-flip.second, flip.at - dt.timedelta(seconds=1), flip.before, flip.because)


def _span(what: str, earlier: Limit | None, later: Limit | None, horizon: int) -> Message:
    least = duration(horizon)
    if earlier is None and later is None:
        return msg(
            "{what} holds for at least {time} either side of the birth time.", what=what, time=least
        )
    start = end = term("end of a span", "the stated second")
    if earlier is None:
        start = term("end of a span", "at least {time} earlier", time=least)
    elif earlier.seconds:
        start = term("end of a span", "{time} earlier", time=duration(earlier.seconds))
    if later is None:
        end = term("end of a span", "at least {time} later", time=least)
    elif later.seconds:
        end = term("end of a span", "{time} later", time=duration(later.seconds))
    return msg(
        "{what} holds for a birth from {start} until {end}.", what=what, start=start, end=end
    )


def _beyond(topic: Topic, fact: str, earlier: Limit | None, later: Limit | None) -> Message | None:
    before, after = (limit and topic.shown(fact, limit.becomes) for limit in (earlier, later))
    if earlier and later:
        if earlier.becomes == later.becomes:
            return msg("Just outside that it is {value}.", value=after)
        return msg("Before that it is {before}; after, {after}.", before=before, after=after)
    if earlier:
        return msg("Before that it is {value}.", value=before)
    return msg("After that it is {value}.", value=after) if later else None


def _through_the_day(study: Study, fact: str) -> Hold:
    shares, label = study.shares(fact), study.label(fact)
    if len(shares) == 1:
        (value,) = shares
        says = msg(
            "Whatever the time that day, {what} is {value}.",
            what=label,
            value=study.shown(fact, value),
        )
        return Hold(fact, value, None, None, None, tuple(shares.items()), False, says, says)
    outcomes = joined(
        term(
            "share of a day",
            "{value} for {share}",
            value=study.shown(fact, value),
            share=share_text(share),
        )
        for value, share in shares.items()
    )
    says = msg(
        "With no birth time, {what} is {outcomes} of the day.", what=label, outcomes=outcomes
    )
    return Hold(fact, None, None, None, None, tuple(shares.items()), True, says, says)
