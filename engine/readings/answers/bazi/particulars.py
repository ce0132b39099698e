"""Na yin, life stages, void branches, tai yuan and ming gong."""

from collections.abc import Callable

from horalens.engine.ask.answer.results import CLOSING, OPENING
from horalens.engine.bazi.labels import PILLAR_OF, POSITIONS
from horalens.engine.bazi.particulars import (
    STAGES_MEAN,
    life_stage,
    na_yin,
    particular_steps,
    tai_yuan,
    void_branches,
)
from horalens.engine.core.messages import Message, msg, term
from horalens.engine.core.trace import Withheld
from horalens.engine.core.words import joined, series
from horalens.engine.readings.answers.bazi.sitting import PALACES, Sitting, pillars_named


def tell_particulars(sitting: Sitting) -> None:
    for name in dict.fromkeys(sitting.terms):
        if name in TELLERS:
            TELLERS[name](sitting)
    sitting.told.say(CLOSING, msg("It is noted beside the chart, and moves no rating."))
    sitting.doubt(*(f"pillars.{place}" for place in PALACES))


def _claim(sitting: Sitting, rule: str, said: Message, *more: Message | None) -> None:
    sitting.told.claim(OPENING, said, particular_steps(sitting.chart)[rule])
    sitting.told.say(OPENING, *more)


def _na_yin(sitting: Sitting) -> None:
    chart, pillars = sitting.chart, sitting.chart.pillars.known()
    asked = next((at for at in pillars if f"{at}_pillar" in sitting.terms), "year")
    sound = na_yin(chart, pillars[asked])
    said = msg(
        "The na yin of {place}, {pillar}, is {name} ({characters}).",
        place=PILLAR_OF[asked],
        pillar=pillars[asked],
        name=sound.name,
        characters=sound.characters,
    )
    others = (
        msg("{name} for {place}", name=na_yin(chart, pillar).name, place=PILLAR_OF[place])
        for place, pillar in pillars.items()
        if place != asked
    )
    _claim(
        sitting,
        "na_yin",
        said,
        msg("The others are {others}.", others=joined(others)),
        msg("The year's is the one usually meant, and its element need not be the day master's."),
    )
    sitting.told.headline = sound.name


def _life_stages(sitting: Sitting) -> None:
    chart = sitting.chart
    stages = {at: life_stage(chart, p.branch) for at, p in chart.pillars.known().items()}
    each = (
        msg("{stage} in {place}", stage=s.name, place=PILLAR_OF[at]) for at, s in stages.items()
    )
    said = msg(
        "Your day master, {stem}, is at {stages}.", stem=chart.day_master, stages=joined(each)
    )
    _claim(sitting, "life_stages", said, STAGES_MEAN)
    rows = [(POSITIONS[at], series((s.name, s.characters), " ")) for at, s in stages.items()]
    sitting.told.table(msg("Life stages"), (term("bazi", "Pillar"), term("bazi", "Stage")), rows)


def _void(sitting: Sitting) -> None:
    pillars = sitting.chart.pillars
    void = void_branches(pillars.day)
    said = msg(
        "By your day pillar, {day}, the void branches are {void}.",
        day=pillars.day,
        void=joined(void),
    )
    places = [at for at, pillar in pillars.known().items() if pillar.branch in void]
    held = (
        msg(
            "That makes {pillars} void, which tradition reads as a looser hold on {palaces}.",
            pillars=pillars_named(places),
            palaces=joined(PALACES[place] for place in places),
        )
        if places
        else msg("No pillar of yours holds either.")
    )
    by_year = msg("By the year pillar they are {void}.", void=joined(void_branches(pillars.year)))
    _claim(sitting, "void", said, held, by_year)


def _tai_yuan(sitting: Sitting) -> None:
    chart, found = sitting.chart, tai_yuan(sitting.chart)
    said = msg(
        "Your tai yuan, the conception pillar, is {pillar} ({characters}), of the na yin {sound}.",
        pillar=found,
        characters=found.characters,
        sound=na_yin(chart, found).name,
    )
    why = msg(
        "It lies nine months before your {month} month, and is read for the constitution that "
        "one starts with.",
        month=chart.pillars.month,
    )
    _claim(sitting, "tai_yuan", said, why)


def _ming_gong(sitting: Sitting) -> None:
    found = sitting.reading.ming_gongs[0]
    if isinstance(found, Withheld):
        said = msg("The ming gong, or life palace, cannot be found without the hour of birth.")
        sitting.told.say(OPENING, said)
        return
    said = msg(
        "Your ming gong, the life palace, is {pillar} ({characters}), and its stem is your {god}.",
        pillar=found,
        characters=found.characters,
        god=sitting.chart.god(found.stem),
    )
    why = msg("It comes from the month and hour of birth, and is read for one's underlying bent.")
    _claim(sitting, "ming_gong", said, why)


TELLERS: dict[str, Callable[[Sitting], None]] = {
    "na_yin": _na_yin,
    "life_stage": _life_stages,
    "void": _void,
    "tai_yuan": _tai_yuan,
    "ming_gong": _ming_gong,
}
