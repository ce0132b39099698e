"""How a graha's passage through a sign goes for one chart, and all the passes that it makes."""

from collections.abc import Iterator

from horalens.engine.ask.answer.kinds.chart.judgement import Judged, Reason, judged, stated
from horalens.engine.canon.facts import Fact
from horalens.engine.core.facts import TRANSIT, Body, House, Keyword
from horalens.engine.core.messages import msg
from horalens.engine.core.trace import Withheld
from horalens.engine.core.words import joined, ordinal, the
from horalens.engine.core.zodiac import MOON, Graha, Sign, house_from, sign_of
from horalens.engine.sky.ingresses import Stay, stays
from horalens.engine.sky.positions import positions_at
from horalens.engine.vedic import transits
from horalens.engine.vedic.ashtakavarga import ashtakavarga
from horalens.engine.vedic.chart import Chart
from horalens.engine.wording.terms import words_for

_MINUTE = 1 / 1440


def stay_at(chart: Chart, graha: Graha, jd: float) -> Stay:
    return stays(graha, jd, jd, chart.rulebook.profile)[0]


def stays_from(chart: Chart, graha: Graha, jd: float, *, back: bool = False) -> Iterator[Stay]:
    """Without end, from the stay that holds an instant."""
    while True:
        yield (stay := stay_at(chart, graha, jd))
        jd = stay.start_jd - _MINUTE if back else stay.end_jd + _MINUTE


def passes(chart: Chart, graha: Graha, sign: Sign, jd: float) -> list[Stay]:
    """Every pass of the visit to a sign that is under way at an instant, or else of the next.

    No graha goes back a whole sign, so a return comes straight after one stay next door.
    """
    first = next(stay for stay in stays_from(chart, graha, jd) if stay.sign is sign)
    found = [first]
    for back in (True, False):
        others = stays_from(chart, graha, first.start_jd + _MINUTE / 2, back=back)
        next(others)
        for _, again in zip(others, others, strict=False):
            if again.sign is not sign:
                break
            found.append(again)
    return sorted(found, key=lambda stay: stay.start_jd)


def passing(chart: Chart, graha: Graha, sign: Sign) -> Fact:
    from_moon = House((house_from(chart.signs[MOON], sign),), Body(MOON))
    house = None if chart.lagna is None else house_from(chart.lagna, sign)
    return Fact(Body(graha, True), "placed", sign, TRANSIT, house=house, notes=(from_moon,))


def judge_transit(chart: Chart, graha: Graha, jd: float) -> Judged:
    """From its house from the Moon, vedha, its dignity there and its bindus."""
    rules, birth = chart.rulebook.parts.transits, chart.birth
    sky = positions_at(jd, birth.latitude, birth.longitude, chart.rulebook.profile)
    signs = [sign_of(longitude) for longitude in sky.longitudes]
    houses, sign = [house_from(chart.signs[MOON], each) for each in signs], signs[graha]
    standing, obstructors, _ = transits.judged(graha, houses, chart.rulebook.transits)
    place = "unfavourable" if standing == "unfavourable" else "favourable"
    if place == "unfavourable" and houses[graha] in rules.mild_houses.get(graha, ()):
        place = "mild"
    words = msg("being in the {house} from your Moon", house=ordinal(houses[graha]))
    if houses[graha] == 1:
        words = msg("being in your Moon's sign")
    reasons = [Reason(words, rules.standing[place], (passing(chart, graha, sign),))]
    # A quick graha's obstruction is over long before a slow one's transit.
    if lasting := [g for g in obstructors if graha not in rules.slow or g in rules.slow]:
        words = msg("the obstruction (vedha) of {grahas}", grahas=joined(map(the, lasting)))
        says = msg("is obstructed (vedha) by {grahas}", grahas=joined(map(the, lasting)))
        reasons.append(
            Reason(words, rules.standing["obstructed"] - rules.standing[place], (), says)
        )
    dignity = chart.tables.dignity(graha, sign, None, signs)
    for name, points in rules.dignity.items():
        if name == dignity:
            state = words_for(Keyword("state", name))
            reasons.append(stated(msg("is {state} there", state=state), points))
    table = ashtakavarga(chart)
    if not (graha.is_node or isinstance(table, Withheld)):
        count = table.bav[graha][sign]
        says = (
            msg("has {count} of 8 bindus in that sign", count=count)
            if count >= rules.even_bindus
            else msg("has only {count} of 8 bindus in that sign", count=count)
            if count
            else msg("has no bindus in that sign")
        )
        fact = Fact(sign, "bindus", Body(graha), amounts=(count,))
        reasons.append(stated(says, (count - rules.even_bindus) * rules.bindu, fact))
    found = judged(chart, rules, reasons)
    if found.side * rules.standing[place] < 0:
        words = msg("its house from the Moon, which the rest cannot reverse")
        return judged(chart, rules, [*reasons, Reason(words, -found.points)])
    return found
