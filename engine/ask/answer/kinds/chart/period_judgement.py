"""How a Mahadasha or a sub-period goes."""

from collections.abc import Sequence

from horalens.engine.ask.answer.kinds.chart.judgement import Judged, Reason, judge_graha, judged
from horalens.engine.canon.facts import Fact
from horalens.engine.core.facts import Body, House
from horalens.engine.core.messages import msg
from horalens.engine.core.words import ordinal, the
from horalens.engine.core.zodiac import Graha, house_from
from horalens.engine.vedic.chart import Chart


def judge_period(chart: Chart, lords: Sequence[Graha]) -> Judged:
    """A Mahadasha goes as its lord stands. A sub-period also takes after the period above it."""
    own, rules = judge_graha(chart, lords[-1]), chart.rulebook.parts.periods
    if len(lords) == 1 or lords[-2] is lords[-1]:
        return own
    major, sub = lords[-2:]
    reasons = [reason.scaled(1 - rules.major_lord) for reason in own.reasons]
    above = judge_graha(chart, major)
    words = (
        msg("a helpful {graha} as the period's lord", graha=major)
        if above.points > 0
        else msg("a strained {graha} as the period's lord", graha=major)
    )
    says = (
        msg("works under a well-placed {graha}", graha=major)
        if above.points > 0
        else msg("works under a strained {graha}", graha=major)
    )
    reasons.append(Reason(words, rules.major_lord * above.points, (), says if above.side else None))
    if (apart := house_from(chart.signs[major], chart.signs[sub])) in rules.apart:
        words = msg("standing {house} from {graha}", house=ordinal(apart), graha=the(major))
        fact = Fact(Body(sub), "in", House((apart,), Body(major)))
        says = msg("stands {house} from {graha}", house=ordinal(apart), graha=the(major))
        reasons.append(Reason(words, rules.apart_points, (fact,), says))
    return judged(chart, rules, reasons)
