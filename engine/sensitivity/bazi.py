"""The four pillars, the running luck pillar, and every school's tiers for the as-of year."""

from collections.abc import Iterator

from horalens.engine.bazi.chart import BaziChart
from horalens.engine.bazi.domains import DOMAINS
from horalens.engine.bazi.luck import Luck, luck_of
from horalens.engine.bazi.pillars import FourPillars, day_clock, four_pillars, second_of
from horalens.engine.bazi.reading import BaziReading, read_bazi
from horalens.engine.bazi.schools import SCHOOL_TITLES, Elements, Gods, School
from horalens.engine.bazi.spans import as_of
from horalens.engine.bazi.terms import TIER_NAMES, Rating, score_text
from horalens.engine.bazi.timing import Timing
from horalens.engine.core.trace import Withheld
from horalens.engine.core.words import clock_time, joined, long_date
from horalens.engine.sensitivity.events import BORN_TOO_LATE
from horalens.engine.sensitivity.sweep import Key, Sweep
from horalens.engine.sensitivity.topic import Flip, Link, Reading, Topic, Value
from horalens.engine.sky.solar_terms import TERM_NAMES, term_at

_LUCK = "bazi.luck"
_TIERS = {
    f"bazi.{school}.{f'{domain}.' if domain else ''}tier": (school, domain)
    for school in SCHOOL_TITLES
    for domain in (None, *DOMAINS)
}


class Bazi(Topic):
    name = "bazi"

    def __init__(self, sweep: Sweep, useful: Elements = (), taboo: Elements = ()) -> None:
        super().__init__(sweep)
        self._gods = useful, taboo

    def read(self, second: int) -> Reading:
        read = self._read(second)
        reading: dict[str, Value] = {
            f"bazi.{name}": str(pillar) for name, pillar in read.chart.pillars.known().items()
        }
        reading[_LUCK] = _luck(read)
        for fact, (school, _) in _TIERS.items():
            if school in read.timing:
                rating = _rating(read, fact)
                reading[fact] = None if rating is None else rating.tier
        return reading

    def keys(self) -> tuple[Key, ...]:
        return (self._state,)

    def _state(self, second: int) -> tuple[object, object]:
        """All that the tiers rest on; and what only keeps that from returning unseen."""
        birth, rulebook = self.sweep.birth_at(second), self.sweep.rulebook
        pillars, luck = four_pillars(birth, rulebook.profile), luck_of(birth, rulebook.bazi.luck)
        if isinstance(luck, Withheld):
            return (pillars, birth.date), None
        moment = as_of(BaziChart(birth, rulebook, pillars), self.sweep.on)
        period = None if isinstance(moment, Withheld) else luck.period_at(moment)
        # Months differ in length, so the start of luck can step back at any of these.
        turns = (
            luck.start_age[:2],
            birth.moment.astimezone(luck.start.tzinfo).date(),
            luck.start.date() if luck.start.month == 2 else None,
        )
        return (pillars, birth.date, period and period.pillar), turns

    def boundaries(self, start: int, end: int) -> Iterator[int]:
        found = super().boundaries(start, end)
        return (second for second in found if self._state(second)[0] != self._state(second - 1)[0])

    def label(self, fact: str) -> str:
        if fact not in _TIERS:
            return f"the {fact.partition('.')[2]} pillar"
        school, domain = _TIERS[fact]
        return f"the {domain or 'overall'} tier ({SCHOOL_TITLES[school].lower()})"

    def shown(self, fact: str, value: Value) -> str:
        return TIER_NAMES[value] if isinstance(value, int) else super().shown(fact, value)

    def cause(self, flip: Flip) -> Iterator[Link]:
        old, new = self._read(flip.second - 1), self._read(flip.second)
        rules = self.sweep.rulebook.bazi
        yield self._moved(flip.second, old, new)
        rule = rules.luck if flip.fact == _LUCK else rules.pillars
        if flip.fact in _TIERS:
            yield from _between(flip.fact, old, new)
            rule = rules.tiers
        yield Link(flip.outcome, rule.id, rule.source)

    def _read(self, second: int) -> BaziReading:
        sweep = self.sweep
        return read_bazi(sweep.birth_at(second), sweep.rulebook, sweep.on, *self._gods)

    def _moved(self, second: int, old: BaziReading, new: BaziReading) -> Link:
        birth, luck = new.chart.birth, new.chart.luck
        if old.chart.pillars.month is not new.chart.pillars.month:
            return Link(f"the Sun reaches {TERM_NAMES[term_at(second_of(birth.moment)) % 12]}")
        profile = self.sweep.rulebook.profile
        if old.chart.pillars != new.chart.pillars:
            clock = "true solar" if profile.bazi_true_solar else "standard"
            return Link(f"{clock} time reaches {clock_time(day_clock(birth, profile).time())}")
        if not self.sweep.is_born(second):
            return BORN_TOO_LATE
        assert isinstance(luck, Luck), "nothing else moves between two changes of pillar"
        return Link(f"the start of luck moves, and a handover passes noon on {long_date(new.on)}")


def _luck(reading: BaziReading) -> str | None:
    if isinstance(reading.span, Withheld) or isinstance(reading.span.luck, Withheld):
        return None
    return str(reading.span.luck or "not begun")


def _rating(reading: BaziReading, fact: str) -> Rating | None:
    school, domain = _TIERS[fact]
    timing = reading.timing[school]
    if not isinstance(timing, Timing):
        return None
    return timing.domains[domain] if domain else timing.overall


def _useful(reading: BaziReading, school: School) -> str:
    gods = reading.gods[school]
    return (joined(gods.useful) if isinstance(gods, Gods) else "") or "nothing"


def _between(fact: str, old: BaziReading, new: BaziReading) -> Iterator[Link]:
    """From the pillars to a tier's score."""
    pillars = zip(FourPillars._fields, old.chart.pillars, new.chart.pillars, strict=True)
    changed = [f"the {name} pillar is {now}" for name, was, now in pillars if was is not now]
    if _luck(new) and _luck(new) != _luck(old):
        changed.append(f"the luck pillar is {_luck(new)}")
    if changed:
        yield Link(joined(changed))
    school = _TIERS[fact][0]
    if school == "strength" and old.chart.strength.verdict != new.chart.strength.verdict:
        yield Link(f"the day master is {new.chart.strength.verdict}")
    if _useful(old, school) != _useful(new, school):
        yield Link(f"the school finds {_useful(new, school)} useful, not {_useful(old, school)}")
    one, other = _rating(old, fact), _rating(new, fact)
    if one and other:
        scores = (score_text(rating.score, rating.shift) for rating in (one, other))
        yield Link("the score goes from {} to {}".format(*scores))
