"""A judged question as one reading."""

import datetime as dt
from collections.abc import Iterable, Iterator
from functools import cached_property

from horalens.engine.ask.answer.clauses import clauses_of
from horalens.engine.ask.answer.kinds.horary import answers
from horalens.engine.ask.answer.kinds.horary.counts import (
    DIRECTIONS,
    Bearing,
    Wait,
    bearing_of,
    rising,
    wait_of,
)
from horalens.engine.ask.answer.kinds.horary.judgement import VERDICTS, Testimony, judge
from horalens.engine.ask.answer.kinds.horary.limits import judgement_hold
from horalens.engine.ask.answer.kinds.horary.question import Question
from horalens.engine.ask.answer.results import CLOSING, OPENING, Claim, Reading
from horalens.engine.birth.clocks.zones import offset_seconds, summer_seconds, wall_clock
from horalens.engine.canon.facts import Fact
from horalens.engine.core.birth import Birth
from horalens.engine.core.messages import Message, msg, plural
from horalens.engine.core.words import capital, clock_time, coordinates, long_date, ordinal, the
from horalens.engine.core.zodiac import house_from
from horalens.engine.rules.conditions.summary import summarise
from horalens.engine.rules.rulebook import Rulebook
from horalens.engine.rules.schema.canon import Tone, tier_of
from horalens.engine.rules.schema.prashna import ABSENT, LOST
from horalens.engine.sensitivity.holds import Hold
from horalens.engine.vedic.chart import Chart
from horalens.engine.wording.clauses import listed

_TONES: dict[int, Tone] = {1: "favourable", 0: "mixed", -1: "unfavourable"}
# The sides in the order told, each with how many of its rules.
_TOLD = {
    "favourable": ((1, 3), (-1, 1)),
    "mixed": ((1, 2), (-1, 2)),
    "difficult": ((-1, 3), (1, 1)),
}
_PLAIN = msg("{fact}, which points to {says} ({source}).")
_CONTRARY = msg("On the other side, {fact}, which points to {says} ({source}).")
_AGAIN = msg("It also points to {says} ({source}).")
_WEIGHED = {
    "favourable": msg("The favourable signs are the weightier, and prevail."),
    "mixed": msg("Neither side clearly prevails."),
    "difficult": msg("The adverse signs are the weightier, and prevail."),
}


def moment_at(place: Birth, instant: dt.datetime) -> Birth:
    """An instant, to the second, on the clock that a place then keeps."""
    local = instant.replace(microsecond=0).astimezone(wall_clock(place))
    site = place.latitude, place.longitude
    clock = offset_seconds(local), summer_seconds(local)
    return Birth(local.date(), local.time(), *site, *clock, place.zone, place.place)


def cast_for(moment: Birth) -> Message:
    """ "10:30 on 2 May 2027 at Pune"."""
    return msg(
        "{time} on {date} at {place}",
        time=clock_time(moment.moment.time()),
        date=long_date(moment.date),
        place=moment.place or coordinates(moment.latitude, moment.longitude),
    )


def unjudged(rulebook: Rulebook, question: Question) -> Reading | None:
    """The reply to a question on which no yes or no is given."""
    if question.topic not in rulebook.prashna.unjudged:
        return None
    title = answers.title_of(rulebook, question)
    said = (
        msg("A prashna gives no yes or no on {title}.", title=title),
        answers.caution_of(rulebook, question),
        answers.referral_of(rulebook, question),
    )
    return Reading(agent="horary.outcome", title=title, parts={OPENING: tuple(filter(None, said))})


class Prashna:
    """`chart` is cast for the moment and place of asking."""

    def __init__(self, chart: Chart, question: Question) -> None:
        self.chart, self.question = chart, question
        self.judgement = judge(chart, question)
        self.wait = wait_of(self.judgement)
        self.bearing = bearing_of(self.judgement) if question.matter == LOST else None

    @cached_property
    def hold(self) -> Hold:
        return judgement_hold(self.judgement)

    def reading(self, cast: Message) -> Reading:
        """`cast` says which moment was taken.

        It has no `facts`, since those of a reading are checked against the birth chart.
        """
        rulebook, question, judgement = self.chart.rulebook, self.question, self.judgement
        details = list(self._details())
        reasons = list(self._reasons({claim.facts for claim in details}))
        parts = self._parts(details, reasons) | {CLOSING: (cast, self.hold.says, self._left_out())}
        counted = (each for each in (self.wait, self.bearing) if isinstance(each, Wait | Bearing))
        referral = answers.referral_of(rulebook, question)
        return Reading(
            agent=f"horary.{question.matter if question.matter in (LOST, ABSENT) else 'outcome'}",
            title=answers.title_of(rulebook, question),
            parts={name: tuple(filter(None, said)) for name, said in parts.items()},
            lean=judgement.verdict,
            score=judgement.score,
            headline=VERDICTS[judgement.verdict],
            claims=(*details, *reasons),
            steps=(*judgement.steps(), *(s for each in counted for s in each.steps)),
            rules_tested=judgement.tested,
            rules_holding=len(judgement.found),
            disclaimers=(referral,) if referral else (),
        )

    def _parts(
        self, details: list[Claim], reasons: list[Claim]
    ) -> dict[str, tuple[str | None, ...]]:
        """The opening has what was asked: the answer, with its time or after its place."""
        rulebook, question, verdict = self.chart.rulebook, self.question, self.judgement.verdict
        described = (*(claim.text for claim in details), *self._bearing())
        asks_when = question.aspect == "when"
        asks_where = question.aspect == "what" and question.matter == LOST
        is_weighed = len({claim.side for claim in reasons}) > 1
        return {
            OPENING: (
                *(described if asks_where else ()),
                answers.answer_of(rulebook, question, verdict),
                self._time() if asks_when else None,
                answers.caution_of(rulebook, question),
            ),
            "details": () if asks_where else described,
            "support": (
                self._house(),
                *(claim.text for claim in reasons),
                _WEIGHED[verdict] if is_weighed else None,
                None if asks_when else self._time(),
            ),
        }

    def _house(self) -> Message:
        chart, question, lagna = self.chart, self.question, rising(self.chart)
        lord = chart.lord(lagna.step(question.house - 1))
        house = msg("the {number} house", number=ordinal(question.house))
        if (kin := question.kin) and question.own_house > 1:
            said = msg("{house} (the {own} from the {base}, which stands for {person})")
            own, base = ordinal(question.own_house), ordinal(kin.house)
            house = said.fill(house=house, own=own, base=base, person=kin.name)
        return msg(
            "{sign} rises, and the question is judged from {house}, whose lord, {lord}, is in the "
            "{seat}.",
            sign=lagna,
            house=house,
            lord=the(lord),
            seat=ordinal(house_from(lagna, chart.signs[lord])),
        )

    def _reasons(self, told: Iterable[tuple[Fact, ...]]) -> Iterator[Claim]:
        """The weightiest rules of each side, with no fact and no saying told twice."""
        judgement, heard = self.judgement, set[object](told)
        outcome = sorted(judgement.telling("outcome"), key=_rank)
        for turn, (side, most) in enumerate(_TOLD[judgement.verdict]):
            count = 0
            for each in (each for each in outcome if each.rule.points * side > 0):
                facts = judgement.facts(each)
                seats = ((fact.body, fact.relation) for fact in facts[:1] if fact.body)
                own = {facts, *seats, each.rule.says}
                if count < most and heard.isdisjoint(own):
                    yield self._claim(each, _CONTRARY if turn and not count else _PLAIN)
                    heard |= own
                    count += 1

    def _details(self) -> Iterator[Claim]:
        judgement = self.judgement
        last = None
        for each in (*judgement.telling("place"), *judgement.telling("manner")):
            facts = judgement.facts(each)
            yield self._claim(each, _AGAIN if facts == last else _PLAIN)
            last = facts
        sides = judgement.telling("sides")
        if len({each.rule.says for each in sides}) == 1:
            yield self._claim(sides[0], _PLAIN)

    def _claim(self, testimony: Testimony, said: Message) -> Claim:
        rule, facts = testimony.rule, self.judgement.facts(testimony)
        fact = listed(clauses_of(facts, summarise(rule.when).houses))
        side, topic = (rule.points > 0) - (rule.points < 0), self.question.topic
        return Claim(
            text=capital(said.fill(fact=fact, says=rule.says, source=rule.source)),
            rule_id=f"prashna.{testimony.id}",
            facts=facts,
            statement=rule.statement,
            source=rule.source,
            tier=tier_of(rule.source),
            matter=self.chart.rulebook.topics.topics[topic].matters[0]
            if topic
            else "timing.fortune",
            tone=_TONES[side],
            side=side,
            says=rule.says,
            on=self.chart.birth.date,
            share=None,
            score=abs(rule.points),
            background=False,
        )

    def _time(self) -> Message | None:
        if (wait := self.wait) is None:
            return msg("It gives no time for this.") if self.question.aspect == "when" else None
        said = (
            msg("The time shown is about {wait}, as {fact} ({source}).")
            if self.judgement.matter.timing == "return"
            else msg(
                "The time shown is about {wait}, as {fact} ({source}; the unit is our convention)."
            )
        )
        return said.fill(wait=wait.words, fact=wait.because, source=wait.steps[0].source)

    def _bearing(self) -> Iterator[Message]:
        if isinstance(bearing := self.bearing, Bearing):
            yield msg(
                "The direction shown is {direction}, as {fact} ({source}).",
                direction=DIRECTIONS[bearing.direction],
                fact=bearing.because,
                source=bearing.steps[0].source,
            )
            if bearing.yojanas:
                yield plural(
                    "The rising navamsa puts it {count} yojana away.",
                    "The rising navamsa puts it {count} yojanas away.",
                    count=bearing.yojanas,
                )
        elif bearing is not None:
            yield msg("No direction is given, as the grahas' strengths need a sunrise.")

    def _left_out(self) -> Message | None:
        if not self.judgement.unknown:
            return None
        return msg("Rules that need a graha's strength are left out, as that needs a sunrise.")


def _rank(testimony: Testimony) -> tuple[float, int]:
    """The matter's own rules count for more in the telling; of equals, the simpler comes first."""
    rule = testimony.rule
    return -abs(rule.points) - 0.75 * bool(rule.matters), rule.when.tree.cost
