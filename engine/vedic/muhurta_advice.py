"""What to bear in mind in a window that has been chosen. It carries no points."""

from collections.abc import Iterator
from itertools import groupby

from horalens.engine.birth.clocks.zones import wall_clock
from horalens.engine.core.julian import MINUTES_PER_DAY, moment_of
from horalens.engine.core.messages import msg
from horalens.engine.core.trace import Step
from horalens.engine.core.words import joined
from horalens.engine.core.zodiac import Sign, sign_of
from horalens.engine.rules.rulebook import Rulebook
from horalens.engine.rules.schema.muhurta import Navamshas, RuleSet
from horalens.engine.sky.positions import ascendant_at
from horalens.engine.vedic.day import VedicDay
from horalens.engine.vedic.muhurta_checks import any_of
from horalens.engine.vedic.muhurta_sky import PassingSky
from horalens.engine.vedic.vargas import varga_sign

_LAST_NAVAMSHA_DEGREES = 30 * 8 / 9


def advice_for(
    rules: RuleSet, rulebook: Rulebook, sky: PassingSky, day: VedicDay, span: tuple[float, float]
) -> Iterator[Step]:
    if rules.navamshas:
        yield from _navamshas(rules.navamshas, rulebook, sky, span)
    if rules.advice and (says := rules.advice.says.get(day.weekday_lord)):
        yield rules.advice.step(says, msg("It goes by the weekday."))


def _navamshas(
    rule: Navamshas, rulebook: Rulebook, sky: PassingSky, span: tuple[float, float]
) -> Iterator[Step]:
    """The whole minutes of the window in which an approved navamsha rises."""
    place, clock = sky.place, wall_clock(sky.place)

    def approved(jd: float) -> Sign | None:
        degrees = ascendant_at(jd, place.latitude, place.longitude, sky.profile)
        navamsha = varga_sign(degrees, 9, rulebook)
        last = degrees % 30 >= _LAST_NAVAMSHA_DEGREES and navamsha is not sign_of(degrees)
        return navamsha if navamsha in rule.allow and not last else None

    count = round((span[1] - span[0]) * MINUTES_PER_DAY)
    minutes = (span[0] + minute / MINUTES_PER_DAY for minute in range(count + 1))
    runs = [(sign, list(run)) for sign, run in groupby(minutes, approved) if sign]
    times = [
        msg(
            "{start}–{end} ({sign})",
            start=f"{moment_of(run[0], clock):%H:%M}",
            end=f"{moment_of(run[-1], clock):%H:%M}",
            sign=sign,
        )
        for sign, run in runs
        if len(run) > 1
    ]
    if times:
        yield rule.step(
            msg("The navamshas for the vows: {times}.", times=joined(times)),
            msg(
                "The navamsha should be {signs}, and not a sign's last unless it is vargottama.",
                signs=any_of(rule.allow),
            ),
        )
