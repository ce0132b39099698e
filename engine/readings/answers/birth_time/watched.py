"""The facts that a question on the birth time is about, and the topics that read them."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from horalens.engine.ask.answer.asked import Asked
from horalens.engine.core.birth import Birth
from horalens.engine.core.messages import Message, msg
from horalens.engine.core.trace import CONVENTION, Source, Step
from horalens.engine.core.words import capital, clock_time, joined, long_date
from horalens.engine.core.zodiac import GRAHAS
from horalens.engine.decision.labels import area_label
from horalens.engine.readings.flips import verdict_fact
from horalens.engine.rules.schema.vargas import VARGA_NAMES
from horalens.engine.sensitivity.bazi import Bazi
from horalens.engine.sensitivity.canon import Canon
from horalens.engine.sensitivity.cusps import ChalitHouses, SubLords
from horalens.engine.sensitivity.decisions import Decisions
from horalens.engine.sensitivity.placements import Dashas, Grahas, Lagnas
from horalens.engine.sensitivity.points import Karakas, Points
from horalens.engine.sensitivity.study import Study
from horalens.engine.sensitivity.sweep import Sweep
from horalens.engine.sensitivity.topic import Flip, Topic, Value

LAGNA, NAVAMSA = "D1.Lagna", "D9.Lagna"
LAGNAS = (LAGNA, NAVAMSA, "D10.Lagna")
MOON = ("D1.Moon", "Moon.nakshatra", "Moon.pada")
DASHAS = ("dasha.mahadasha", "dasha.antardasha")
_BAZI = ("bazi.day", "bazi.hour", "bazi.month", "bazi.year", "bazi.luck", "bazi.strength.tier")
_NOT_AT_POLES = ("kp.", "point.")
_OF_TERMS = {
    "lagna": (LAGNA,),
    "house": (LAGNA,),
    "moon_sign": ("D1.Moon",),
    "nakshatra": ("Moon.nakshatra",),
    "pada": ("Moon.pada",),
    "dasha": DASHAS,
    "vimshottari": DASHAS,
    "mahadasha": ("dasha.mahadasha",),
    "antardasha": ("dasha.antardasha",),
    "pratyantardasha": ("dasha.pratyantardasha",),
    "karakamsha": ("karaka.atma",),
    "gulika": ("point.gulika",),
    "mandi": ("point.mandi",),
    "hour_pillar": ("bazi.hour",),
    "day_pillar": ("bazi.day",),
    "day_master": ("bazi.day",),
    "luck_pillar": ("bazi.luck",),
}
_NOT_FOLLOWED = {
    "guna_milan": msg("the guna score"),
    "shadbala": msg("shadbala"),
    "ashtakavarga": msg("the ashtakavarga"),
    "arudha": msg("the arudhas"),
    "arudha_lagna": msg("the arudhas"),
    "upapada": msg("the arudhas"),
}


class Watched:
    """`named` are the facts that the question names, and `facts` have the usual ones after them."""

    def __init__(self, asked: Asked, birth: Birth) -> None:
        self.asked, self.birth = asked, birth
        self.sweep = Sweep(birth, asked.chart.rulebook, asked.on)
        self.is_bazi = asked.query.system == "bazi"
        areas = self.sweep.rulebook.decision.areas
        self.verdicts = [] if self.is_bazi else [verdict_fact(area) for area in areas]
        named = [f for f in dict.fromkeys(self._named()) if f in self.topic_of(f).reading(0)]
        self._polar = [
            f for f in named if f.startswith(_NOT_AT_POLES) and not self.topic_of(f).reading(0)[f]
        ]
        self.named = [fact for fact in named if fact not in self._polar]
        usual = _BAZI if self.is_bazi else (*LAGNAS, *self.verdicts, *MOON, *DASHAS)
        self.facts = list(dict.fromkeys((*self.named, *usual)))

    def _named(self) -> Iterator[str]:
        named, rulebook = self.asked.query.named, self.sweep.rulebook
        yield from (f"{name}.Lagna" for name in named.vargas if name in VARGA_NAMES)
        if "varga" in named.terms and not named.vargas:
            yield from (f"{name}.Lagna" for name in VARGA_NAMES)
        for name in named.terms:
            yield from () if name == "lagna" and named.vargas else _OF_TERMS.get(name, ())
        if "sign" in named.terms and not named.grahas and "lagna" not in named.terms:
            yield "D1.Moon"
        if not named.terms or {"sign", "planet"} & {*named.terms}:
            yield from (f"D1.{graha}" for graha in named.grahas)
        if {"kp", "sub_lord", "cusp"} & {*named.terms}:
            yield from (f"kp.cusp{house}" for house in (*named.houses, *named.lords) or (1,))
        if "chalit" in named.terms:
            yield from (f"chalit.{graha.id}" for graha in named.grahas or GRAHAS)
        yield from (f"karaka.{role}" for role in named.karakas)
        for name in named.yogas:
            yield f"dosha.{name}" if name in rulebook.doshas.rules else f"yoga.{name}"
        topic = (self.asked.query.agent or "").rpartition(".")[0]
        if topic in rulebook.topics.topics and (area := rulebook.topics.style_of(topic).area):
            yield from {verdict_fact(area)} & {*self.verdicts}

    @cached_property
    def _topics(self) -> dict[str, Topic]:
        sweep, named = self.sweep, self.asked.query.named
        every = "varga" in named.terms
        names = VARGA_NAMES if every else ("D1", "D9", "D10", *named.vargas)
        divisions = dict.fromkeys(VARGA_NAMES[name] for name in names if name in VARGA_NAMES)
        return {
            "Lagna": Lagnas(sweep, divisions),
            "graha": Grahas(sweep),
            "dasha": Dashas(sweep),
            "decision": Decisions(sweep),
            "karaka": Karakas(sweep),
            "kp": SubLords(sweep),
            "chalit": ChalitHouses(sweep),
            **{f"point.{name}": Points(sweep, name) for name in ("gulika", "mandi")},
            "bazi": Bazi(sweep),
            "yoga": Canon(sweep, ("yoga",)),
            "dosha": Canon(sweep, ("dosha",)),
        }

    def topic_of(self, fact: str) -> Topic:
        head, _, rest = fact.partition(".")
        name = rest if rest == "Lagna" else fact if head == "point" else head
        return self._topics.get(name) or self._topics["graha"]

    def study(self, first: int, last: int, facts: Sequence[str] = ()) -> Study:
        topics = dict.fromkeys(map(self.topic_of, facts or self.facts))
        return Study(self.sweep, topics, first, last)

    def label(self, fact: str) -> str:
        return msg("the navamsa lagna") if fact == NAVAMSA else self.topic_of(fact).label(fact)

    def labels(self, facts: Sequence[str], conjunction: str = "and") -> Message:
        """Several verdicts are named together."""
        verdicts = [fact for fact in facts if fact in self.verdicts]
        if len(verdicts) < 2:
            return joined(map(self.label, facts), conjunction)
        others = [self.label(fact) for fact in facts if fact not in verdicts]
        areas = joined(area_label(fact.split(".")[1]) for fact in verdicts)
        together = (
            msg("all the verdicts")
            if verdicts == self.verdicts
            else msg("the verdicts on {areas}", areas=areas)
        )
        return joined([*others, together], conjunction)

    def shown(self, fact: str, value: Value) -> str:
        return self.topic_of(fact).shown(fact, value)

    def clock(self, second: int) -> str:
        moment = self.sweep.moment(second)
        time = clock_time(moment.time())
        if moment.date() == self.birth.date:
            return time
        return msg("{time} on {date}", time=time, date=long_date(moment.date()))

    def changed_canon(self, early: int, late: int) -> tuple[list[str], list[str]]:
        """The yogas and doshas that one second has and the other lacks, each way round."""
        lost: list[str] = []
        gained: list[str] = []
        for topic in (self._topics["dosha"], self._topics["yoga"]):
            before, after = topic.reading(early), topic.reading(late)
            for fact, value in before.items():
                if (value == "present") != (after[fact] == "present"):
                    (lost if value == "present" else gained).append(topic.label(fact))
        return list(dict.fromkeys(lost)), list(dict.fromkeys(gained))

    @property
    def not_followed(self) -> Message | None:
        if self._polar:
            said = msg("So near the pole, {names} cannot be worked out for this birth.")
            return said.fill(names=self.labels(self._polar))
        terms = self.asked.query.named.terms
        if names := dict.fromkeys(_NOT_FOLLOWED[name] for name in terms if name in _NOT_FOLLOWED):
            return msg(
                "This answer cannot follow {names} as the time moves, only the rest of the chart.",
                names=joined(names, "or"),
            )
        return None


def step_of(flip: Flip) -> Step:
    """The chain of cause, credited to the last rule in it."""
    ruled = [(link.rule_id, link.source) for link in flip.cause if link.rule_id and link.source]
    rule_id, source = ruled[-1] if ruled else (flip.fact, Source(CONVENTION))
    fact = msg("At {time} {outcome}.", time=clock_time(flip.at.time()), outcome=flip.outcome)
    return Step(capital(fact), flip.because, rule_id, source)
