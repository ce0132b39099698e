"""Shadbala, and the ashtakavarga."""

from collections.abc import Sequence

from horalens.engine.ask.answer.judging.standing import standing
from horalens.engine.ask.answer.kinds.chart.grahas import STANDINGS
from horalens.engine.ask.answer.kinds.chart.judgement import judge_graha
from horalens.engine.ask.answer.kinds.chart.sheet import Sheet, houses_named
from horalens.engine.ask.answer.results import CLOSING, OPENING
from horalens.engine.ask.answer.writing.factors import placement
from horalens.engine.canon.facts import Fact
from horalens.engine.core.facts import Body
from horalens.engine.core.messages import Message, msg
from horalens.engine.core.trace import Withheld
from horalens.engine.core.words import joined, ordinal, percent, the
from horalens.engine.core.zodiac import SEVEN_GRAHAS, SIGNS, Graha
from horalens.engine.vedic.ashtakavarga import Ashtakavarga, ashtakavarga
from horalens.engine.vedic.strength.shadbala import VIRUPAS_PER_RUPA, shadbala
from horalens.engine.vedic.vargas import vimshopaka

_HOUSES = range(1, 13)


def read_strength(sheet: Sheet) -> None:
    chart, sheet.title = sheet.chart, msg("the strength of your grahas")
    bala = shadbala(chart)
    ratios = {g: ratio for g in SEVEN_GRAHAS if isinstance(ratio := bala.ratio(g), float)}
    points = ratios or {graha: judge_graha(chart, graha).points for graha in SEVEN_GRAHAS}
    named = [graha for graha in sheet.grahas if graha in points]
    ranked = sorted(named or points, key=lambda graha: -points[graha])
    shares = {graha: percent(int(ratio * 100) / 100) for graha, ratio in ratios.items()}
    best, worst = ranked[0], ranked[-1]
    sheet.subject = worst
    if len(named) < len(sheet.grahas):
        sheet.say(OPENING, msg("Shadbala is not reckoned for Rahu and Ketu."))
    wants_weakest = not named and ("weak" in sheet.named.states or sheet.named.turn == "worst")
    if not ratios:
        said = msg(
            "Shadbala needs a birth time; by sign and company {best} stands best, and "
            "{worst} least well."
        )
        said = said if best is not worst else msg("Shadbala needs a birth time.")
    elif best is worst:
        said = msg(
            "{best} has {most} of the shadbala that it needs, and ranks {rank} of the seven."
        )
    elif wants_weakest:
        said = msg(
            "By shadbala your weakest graha is {worst}, with {least} of the strength that it "
            "needs, and your strongest is {best}, with {most}."
        )
    elif named:
        said = msg(
            "By shadbala {best} is the stronger, with {most} of what it needs, against "
            "{least} for {worst}."
        )
    else:
        said = msg(
            "By shadbala your strongest graha is {best}, with {most} of what it needs, and your "
            "weakest is {worst}, with {least}."
        )
    rank = ordinal(1 + sum(other > points[best] for other in points.values()))
    values = {"most": shares.get(best), "least": shares.get(worst), "rank": rank}
    sheet.say(OPENING, said.fill(best=the(best), worst=the(worst), **values))
    for graha in dict.fromkeys((worst, best) if wants_weakest else (best, worst)):
        sheet.say(graha.id, *_of_graha(sheet, graha, ratios.get(graha)))
    if ratios:
        short = joined(the(g) for g in SEVEN_GRAHAS if ratios[g] < 1 and g is not worst)
        said = (
            msg("The minimum is also missed by {grahas}.")
            if short
            else msg("All the others reach their minimum.")
        )
        sheet.say(OPENING, None if named else said.fill(grahas=short))
        _table(sheet, ratios, shares)
    sheet.counted_from_moon()


def _of_graha(sheet: Sheet, graha: Graha, ratio: float | None) -> list[Message]:
    stands, found = standing(sheet.frame, graha), judge_graha(sheet.chart, graha)
    ruled = sheet.frame.ruled_by(graha)
    said = [
        msg(
            "{graha}, which stands for {meaning} and rules your {houses}, is {place}.",
            graha=the(graha),
            meaning=sheet.rules.meanings.grahas[graha].stands_for,
            houses=houses_named(ruled),
            place=placement(sheet.draft, stands),
        )
    ]
    if ratio is None:
        return said
    side = 1 if ratio >= 1 else -1
    if found.side == -side:
        means = msg(
            "Shadbala is only its power to act; by its place and lordship {graha} is {standing}."
        )
    elif side > 0:
        means = msg(
            "So {graha} has the power to deliver in {matters}, above all in its own periods."
        )
    else:
        means = msg(
            "So what {graha} governs, {matters}, takes more effort, above all in its own periods."
        )
    sentence = means.fill(
        graha=the(graha), standing=STANDINGS[found.lean], matters=sheet.matters(ruled)
    )
    fact = Fact(Body(graha), "strength", amounts=(int(ratio * 100),))
    return [
        *said,
        sheet.draft.claim(sentence, sheet.rules.grahas, [fact, stands.fact()], found.side),
    ]


def _table(sheet: Sheet, ratios: dict[Graha, float], shares: dict[Graha, str]) -> None:
    bala, twenty = shadbala(sheet.chart), list(vimshopaka(sheet.chart).values())[-1]
    rows = (
        (
            graha.label,
            round(ratios[graha] * bala.minimum(graha) / VIRUPAS_PER_RUPA, 2),
            shares[graha],
            round(twenty[graha], 1),
        )
        for graha in sorted(ratios, key=lambda graha: -ratios[graha])
    )
    columns = (msg("Graha"), msg("Rupas"), msg("Of its minimum"), msg("Vimshopaka"))
    sheet.table(msg("Shadbala"), columns, rows)


def read_ashtakavarga(sheet: Sheet) -> None:
    sheet.title, table = msg("your ashtakavarga"), ashtakavarga(sheet.chart)
    if isinstance(table, Withheld):
        sheet.say(
            OPENING, msg("The ashtakavarga counts from the lagna too, so it needs a birth time.")
        )
        return
    frame, grahas = sheet.frame, [graha for graha in sheet.grahas if not graha.is_node][:2]
    counts = {house: table.sav[frame.sign(house)] for house in _HOUSES}
    in_signs = (house for house in _HOUSES if frame.sign(house) in sheet.named.signs)
    houses = (*sheet.named.houses, *in_signs)[:3]
    for graha in grahas:
        _tell_row(sheet, table, graha, houses)
    if not (houses or grahas):
        most, least = max(counts.values()), min(counts.values())
        best, worst = (table.houses_with(count, frame.first) for count in (most, least))
        said = msg(
            "Your highest count is {most} bindus, in the {best}, and your lowest is "
            "{least}, in the {worst}."
        )
        sheet.say(
            OPENING,
            said.fill(most=most, best=houses_named(best), least=least, worst=houses_named(worst)),
        )
        houses = (best[0], worst[0])
    part = "meaning" if sheet.draft.parts[OPENING] else OPENING
    sheet.say(part, *(_of_house(sheet, house, counts[house]) for house in houses))
    rule = frame.rules.house
    said = msg(
        "The average is 28. Above {high} a house is strong and transits through it go better; "
        "below {low} it needs more effort.",
        high=rule.high_bindus,
        low=rule.low_bindus,
    )
    sheet.say(CLOSING, None if grahas else said)
    rows = (
        (
            ordinal(house),
            frame.sign(house).label,
            counts[house],
            *(table.bav[g][frame.sign(house)] for g in grahas),
        )
        for house in _HOUSES
    )
    columns = (msg("House"), msg("Sign"), msg("Bindus"), *(graha.label for graha in grahas))
    sheet.table(msg("Sarvashtakavarga"), columns, rows)


def _of_house(sheet: Sheet, house: int, count: int) -> Message:
    rule, sheet.subject = sheet.frame.rules.house, sheet.frame.lord(house)
    side = (count > rule.high_bindus) - (count < rule.low_bindus)
    said = (
        msg(
            "The {house} has {count} bindus, an ordinary count, which neither helps "
            "nor hinders {matters}."
        ),
        msg("The {house} has {count} bindus, a high count, which favours {matters}."),
        msg("The {house} has {count} bindus, a low count, so there is less support for {matters}."),
    )[side].fill(house=ordinal(house), count=count, matters=sheet.matters([house]))
    if side < 0 and house in sheet.frame.rules.condition.hard_houses:
        harmless = msg(
            "The {house} has {count} bindus, a low count, which matters little in a dusthana."
        )
        said, side = harmless.fill(house=ordinal(house), count=count), 0
    fact = Fact(sheet.frame.house(house), "sav", amounts=(count,))
    return sheet.draft.claim(said, "bindus", [fact], side)


def _tell_row(sheet: Sheet, table: Ashtakavarga, graha: Graha, houses: Sequence[int]) -> None:
    """The houses that were asked about come before the sign that it stands in."""
    row, sign, sheet.subject = table.bav[graha], sheet.chart.signs[graha], graha
    for house in houses:
        if (asked := sheet.frame.sign(house)) is not sign:
            sheet.draft.note(Fact(asked, "bindus", Body(graha), amounts=(row[asked],)))
            there = msg("{graha} has {count} of 8 bindus in {sign}, your {house} house.")
            values = {"count": row[asked], "sign": asked, "house": ordinal(house)}
            sheet.say(OPENING, there.fill(graha=the(graha), **values))
    best, worst = ([each for each in SIGNS if row[each] == n] for n in (max(row), min(row)))
    sheet.draft.note(Fact(sign, "bindus", Body(graha), amounts=(row[sign],)))
    said = msg(
        "In its own ashtakavarga {graha} has {count} of 8 bindus in {sign}, where it stands.",
        graha=the(graha),
        count=row[sign],
        sign=sign,
    )
    means = msg(
        "Its transits go best for you through {best}, with {most}, and least well through "
        "{worst}, with {least}.",
        best=joined(best),
        most=max(row),
        worst=joined(worst),
        least=min(row),
    )
    sheet.say(OPENING, said, means)
