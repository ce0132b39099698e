"""The year's tier, its reason, and the doubts about it."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Any

from horalens.app.figures.bazi import TIER_COLOURS
from horalens.app.present.bazi.periods import tier_text
from horalens.app.present.blocks import (
    WITHHELD,
    Block,
    Column,
    Folded,
    Headline,
    Note,
    Notice,
    Paragraph,
    Table,
)
from horalens.app.present.common import limit, provisional_if
from horalens.app.theme import MUTED
from horalens.engine.bazi import labels
from horalens.engine.bazi.domains import DOMAINS
from horalens.engine.bazi.schools import School
from horalens.engine.bazi.terms import score_text
from horalens.engine.bazi.timing import Timing
from horalens.engine.core.ganzhi import Pillar
from horalens.engine.core.messages import Message, msg, term
from horalens.engine.core.trace import Withheld
from horalens.engine.core.words import capital, lowered, sentences, series
from horalens.engine.readings.bazi import NOTICE, BaziReading, tier_path
from horalens.engine.sensitivity.bazi import NOT_BEGUN
from horalens.engine.sensitivity.holds import share_text

# By whether luck has started, and whether the hour is known.
_BESIDE = {
    (True, True): msg("{score} for {year}, the {annual} year, in {luck} luck"),
    (True, False): msg("{score} for {year}, the {annual} year, in {luck} luck, from three pillars"),
    (False, True): msg("{score} for {year}, the {annual} year, before the first luck pillar"),
    (False, False): msg(
        "{score} for {year}, the {annual} year, before the first luck pillar, from three pillars"
    ),
}
_WORDS: dict[Any, Message] = {
    None: WITHHELD,
    NOT_BEGUN: labels.NOT_BEGUN,
    **labels.STRENGTHS,
    **labels.DIRECTIONS,
    **{str(pattern): label for pattern, label in labels.PATTERNS.items()},
}


def answer(reading: BaziReading, school: School) -> Iterator[Block]:
    timing = reading.timing[school]
    if isinstance(timing, Withheld):
        known = series(reading.chart.pillars.known().values(), " ")
        beneath = sentences(msg("The year's tier is withheld."), timing.reason)
        yield Headline(known, "", beneath, MUTED)
        yield limit(reading.hold(school))
        return
    yield _headline(reading, school, timing)
    yield limit(reading.hold(school))
    reason = reading.reason(school, timing.span)
    yield Paragraph(sentences(reason, _second_opinion(reading, school, timing.overall.tier)))
    for flag in timing.flags:
        step = flag.term.step
        yield Notice(sentences(step.fact, step.rule))


def doubts(reading: BaziReading, school: School) -> Iterator[Block]:
    for step in reading.low_confidence(school):
        yield Notice(sentences(step.fact, step.rule), msg("Low confidence."), "warning")
    if rows := _left_open(reading, school):
        columns = [Column(msg("Provisional"), 2), Column(msg("Share of the possible times"), 5)]
        table = Table("BaZi provisional", columns, rows)
        title = msg("What the birth time leaves open")
        yield Folded("bazi provisional", title, lambda: [table], printed=True)


def notice(changed_to: str = "") -> Note:
    """`changed_to` is the rulebook's hash, where a page's controls have amended it."""
    changed = changed_to and msg(
        "With this page's weights and clock, the rulebook is {hash}.", hash=changed_to
    )
    return Note(sentences(NOTICE, changed))


def _headline(reading: BaziReading, school: School, timing: Timing) -> Headline:
    span, overall = timing.span, timing.overall
    beside = _BESIDE[span.luck is not None, reading.chart.birth.has_time].fill(
        score=score_text(overall.score, overall.shift),
        year=span.year,
        annual=span.annual,
        luck=span.luck,
    )
    domains = (
        series(
            (
                capital(labels.SCORES[domain]),
                provisional_if(tier_path(school, domain) in reading.provisional, rating.label),
            ),
            ": ",
        )
        for domain, rating in timing.domains.items()
    )
    colour = TIER_COLOURS[overall.tier]
    return Headline(capital(overall.label), beside, series(domains, " · "), colour)


def _second_opinion(reading: BaziReading, school: School, tier: int) -> Message | None:
    """The climate school always stands beside the answer, or strength-balancing beside it."""
    other: School = "strength" if school == "climate" else "climate"
    timing = reading.timing[other]
    if isinstance(timing, Withheld):
        return None
    stance = (
        msg("The {school} school agrees: {tier}.")
        if timing.overall.tier == tier
        else msg("The {school} school disagrees: {tier}.")
    )
    own = provisional_if(tier_path(other) in reading.provisional, tier_text(timing.overall))
    return stance.fill(school=lowered(labels.SCHOOLS[other]), tier=own)


def _left_open(reading: BaziReading, school: School) -> list[tuple[Message, Message]]:
    titles = {
        **{f"pillars.{name}": labels.PILLAR_TITLES[name] for name in labels.POSITIONS},
        "strength.verdict": msg("Day master's strength"),
        "pattern": term("bazi", "Pattern"),
        f"schools.{school}.useful": msg("Useful gods"),
        f"schools.{school}.taboo": msg("Taboo gods"),
        "luck.direction": msg("Direction of luck"),
        f"timing.{school}.luck_pillar": labels.PILLAR_TITLES["luck"],
        **{
            tier_path(school, score): capital(msg("{score} tier", score=labels.SCORES[score]))
            for score in ("overall", *DOMAINS)
        },
    }
    return [
        (title, series((_outcome(*each) for each in reading.provisional[path].items()), " · "))
        for path, title in titles.items()
        if path in reading.provisional
    ]


def _outcome(value: Any, share: Fraction) -> Message:
    match value:
        case Pillar():
            shown = value.label
        case int():
            shown = labels.TIERS[value]
        case tuple():
            shown = labels.listed(value)
        case _:
            shown = _WORDS[value]
    return term("share of a day", "{value} for {share}", value=shown, share=share_text(share))
