"""The lagna, the Moon's sign and star, and the almanac of the birth."""

from horalens.engine.ask.answer.judging.standing import standing
from horalens.engine.ask.answer.judging.testimony import Testimony, rules_that_hold, summary_of
from horalens.engine.ask.answer.kinds.chart.grahas import STANDINGS
from horalens.engine.ask.answer.kinds.chart.judgement import judge_graha
from horalens.engine.ask.answer.kinds.chart.sheet import Sheet
from horalens.engine.ask.answer.kinds.chart.telling import seated
from horalens.engine.ask.answer.results import CLOSING, OPENING
from horalens.engine.ask.answer.writing.factors import placement
from horalens.engine.ask.answer.writing.rules import rule_claim
from horalens.engine.canon.facts import Fact
from horalens.engine.canon.yogas import doshas
from horalens.engine.core.facts import LAGNA, Body
from horalens.engine.core.messages import Message, msg, term, written
from horalens.engine.core.trace import Withheld
from horalens.engine.core.words import WEEKDAYS, arc, the
from horalens.engine.core.zodiac import MOON, SUN, Graha, Sign, nakshatra_of, sign_of
from horalens.engine.rules.conditions.summary import Summary
from horalens.engine.rules.schema.canon import CanonRule
from horalens.engine.vedic.labels import GANAS, label_of
from horalens.engine.vedic.lunar_calendar import lunar_date
from horalens.engine.vedic.natures import is_waxing
from horalens.engine.vedic.panchanga import LIMB_PARTS, panchanga
from horalens.engine.vedic.placements import Placement, placements
from horalens.engine.vedic.untimed import day_ends

_ELEMENTS = (
    term("element", "fiery"), term("element", "earthy"),
    term("element", "airy"), term("element", "watery"),
)  # fmt: skip
_MODES = (term("mode", "movable"), term("mode", "fixed"), term("mode", "dual"))
_OF_CHARACTER = ("personality", "education", "spirituality")
_OF_THE_BODY = ("features", "tall", "stout", "scars")


def _placed(sheet: Sheet, name: str) -> Placement:
    found = placements(sheet.chart)[name]
    assert isinstance(found, Placement)
    return found


def _kind(sheet: Sheet, sign: Sign) -> Message:
    element, mode = _ELEMENTS[sign % 4], _MODES[sign % 3]
    lord = sheet.chart.lord(sign)
    return msg(
        "{sign} is a {mode}, {element} sign, ruled by {graha}, and makes you {nature}.",
        sign=sign,
        element=element,
        mode=mode,
        graha=the(lord),
        nature=sheet.rules.meanings.signs[sign],
    )


def _portrait(sheet: Sheet, relation: str, subject: object) -> Message | None:
    """What the texts say of one placement alone, without its flaws or the body's."""

    def simple(rule: CanonRule, summary: Summary) -> bool:
        return rule.when.tree.op == "relation" and not rule.name and summary.vargas == (1,)

    def is_it(rule: Testimony) -> bool:
        first, houses = rule.facts[0], rule.summary.houses if subject != LAGNA else ()
        is_plain = not (houses or first.notes) and rule.matter != "helpful_graha"
        return first.subject == subject and first.relation == relation and is_plain

    found = [r for r in rules_that_hold(sheet.chart, None, sheet.record, keep=simple) if is_it(r)]
    kind = [rule for rule in found if rule.side > 0 and rule.matter not in _OF_THE_BODY]
    kind = [rule for rule in kind if rule.effect.domain in _OF_CHARACTER] or kind
    own = [rule for rule in kind if rule.finding.id == kind[0].finding.id][:2]
    if not own:
        return None
    source = sheet.draft.cite(own[0].finding.rule.source)
    says = [rule.effect.says for rule in own]
    said = (
        msg("In the classics it gives {first}, and also {last} ({source}).")
        if len(says) > 1
        else msg("In the classics it gives {first} ({source}).")
    ).fill(first=says[0], last=says[-1], source=source)
    return rule_claim(sheet.draft, own[0], said)


def _lord(sheet: Sheet, template: Message, graha: Graha) -> list[Message]:
    found, sheet.subject = judge_graha(sheet.chart, graha), graha
    where = placement(sheet.draft, standing(sheet.frame, graha))
    said = template.fill(graha=the(graha), place=where, standing=STANDINGS[found.lean])
    return [said, seated(sheet, graha, found.side)]


def read_lagna(sheet: Sheet) -> None:
    sheet.title = msg("your lagna")
    if not sheet.frame.timed:
        said = msg(
            "Your lagna cannot be known without a birth time, since it changes about every two "
            "hours; your Moon sign, {sign}, is used in its place.",
            sign=sheet.chart.signs[MOON],
        )
        sheet.say(OPENING, said)
        sheet.doubt_sign(MOON)
        return
    lagna = _placed(sheet, "Lagna")
    sheet.draft.note(
        Fact(LAGNA, "placed", lagna.sign, house=1), Fact(LAGNA, "in_star", lagna.nakshatra)
    )
    sheet.fields["headline"] = lagna.sign.label
    said = msg("Your lagna is {sign}, at {degree}, in {star} pada {pada}.")
    degree = arc(lagna.longitude % 30)
    sheet.say(
        OPENING, said.fill(sign=lagna.sign, degree=degree, star=lagna.nakshatra, pada=lagna.pada)
    )
    sheet.say("meaning", _kind(sheet, lagna.sign), _portrait(sheet, "placed", LAGNA))
    for graha in sheet.chart.occupants(lagna.sign)[:2]:
        sheet.draft.note(sheet.frame.seat(graha))
        said = msg("{graha} in the lagna adds {nature}.")
        if graha is not sheet.frame.lord(1):
            sheet.say(
                "meaning",
                said.fill(graha=the(graha), nature=sheet.draft.signifies("nature", graha)),
            )
    said = msg("The lagna lord, {graha}, is {place}, and on the whole it is {standing}.")
    sheet.say("standing", *_lord(sheet, said, sheet.frame.lord(1)))


def read_moon_sign(sheet: Sheet) -> None:
    chart, moon = sheet.chart, _placed(sheet, "Moon")
    sheet.title, sheet.fields["headline"] = msg("your Moon sign"), moon.sign.label
    sheet.draft.note(sheet.frame.seat(MOON), sheet.frame.seat(SUN))
    if sheet.asks("sun_sign"):
        said = msg(
            "Your Sun is in {sign} by the sidereal zodiac, and in {western} by the Western one."
        )
        western = sign_of(chart.longitudes[SUN] + chart.positions.ayanamsa)
        sheet.say(OPENING, said.fill(sign=chart.signs[SUN], western=western))
    sheet.say(OPENING, msg("Your Moon sign, or rashi, is {sign}.", sign=moon.sign))
    if sheet.frame.timed:
        sheet.draft.note(Fact(Body(MOON), "in_star", moon.nakshatra))
        said = msg("The Moon stands at {degree} of it, in {star} pada {pada}.")
        sheet.say(
            OPENING, said.fill(degree=arc(moon.longitude % 30), star=moon.nakshatra, pada=moon.pada)
        )
    sheet.say("meaning", _kind(sheet, moon.sign), _portrait(sheet, "placed", Body(MOON)))
    said = msg("{graha} itself is {place}, and on the whole it is {standing}.")
    sheet.say("standing", *_lord(sheet, said, MOON))
    sheet.doubt_sign(MOON)


def read_nakshatra(sheet: Sheet) -> None:
    chart, moon = sheet.chart, _placed(sheet, "Moon")
    star, matching = moon.nakshatra, chart.rulebook.matching
    sheet.title, sheet.fields["headline"] = msg("your birth star"), star.label
    sheet.draft.note(sheet.frame.seat(MOON), Fact(Body(MOON), "in_star", star))
    first, last = (nakshatra_of(each.longitudes[MOON]) for each in day_ends(chart))
    if sheet.frame.timed:
        said = msg("Your birth star is {star}, pada {pada}, with the Moon in {sign}.")
        sheet.draft.rests_on.append("Moon.nakshatra")
    elif first is last:
        said = msg(
            "Your birth star is {star} whatever the hour, though its pada needs a birth time."
        )
    else:
        said = msg(
            "Your birth star is {first} or {last}, by the hour of birth; at noon it is {star}."
        )
    sheet.say(OPENING, said.fill(star=star, pada=moon.pada, sign=moon.sign, first=first, last=last))
    said = msg(
        "Its lord is {graha} and its deity {deity}; its gana is {gana}, its yoni the {yoni} and "
        "its nadi {nadi}.",
        graha=the(moon.nakshatra_lord),
        deity=written(moon.deity),
        gana=label_of(moon.gana, GANAS),
        yoni=written(matching.yoni.nakshatras[star], "yoni"),
        nadi=written(matching.nadi.nakshatras[star], "nadi"),
    )
    sheet.say(OPENING, said)
    said = msg("{star} makes you {nature}.", star=star, nature=sheet.rules.meanings.stars[star])
    said = sheet.draft.claim(said, sheet.rules.meanings, [Fact(Body(MOON), "in_star", star)])
    sheet.say("meaning", said, _portrait(sheet, "in_star", Body(MOON)))
    said = msg("The star's lord, {graha}, is {place}, and on the whole it is {standing}.")
    sheet.say("meaning", _lord(sheet, said, moon.nakshatra_lord)[0])


def read_panchanga(sheet: Sheet) -> None:
    chart, sheet.title = sheet.chart, msg("the almanac of your birth")
    almanac = panchanga(chart)
    limbs = {kind: almanac.part(kind) for kind in LIMB_PARTS}
    day = WEEKDAYS[chart.birth.date.weekday()]
    said = msg(
        "You were born on a {day}, on the tithi {tithi}, in the star {nakshatra}, "
        "with the yoga {yoga} and the karana {karana}."
    )
    sheet.say(OPENING, said.fill(day=day, **{str(kind): part for kind, part in limbs.items()}))
    if sheet.frame.timed and not isinstance(almanac.day, Withheld) and almanac.day.weekday != day:
        said = msg("The birth came before sunrise, so by the almanac the weekday is {day}.")
        sheet.say(OPENING, said.fill(day=almanac.day.weekday))
    sheet.draft.note(Fact(Body(MOON), "waxing" if is_waxing(chart.longitudes) else "waning"))
    sheet.say("meaning", _month(sheet))
    sheet.subject = MOON
    for finding in doshas(chart).active:
        if "tithi" in summary_of(finding.rule.when).quantities:
            said = msg("Tradition marks such a birth as {name}, and answers it with a simple rite.")
            sheet.say("meaning", said.fill(name=finding.name))
    if not sheet.frame.timed:
        sheet.say(
            CLOSING, msg("These are for noon, and each can differ at another hour of that day.")
        )


def _month(sheet: Sheet) -> Message:
    date = lunar_date(sheet.chart.positions.jd, sheet.chart.rulebook.profile)
    if date.paksha == "shukla":
        return msg("That is the bright fortnight of {month}.", month=date.month.label)
    if isinstance(northern := date.purnimanta, Withheld) or northern is date.amanta:
        return msg("That is the dark fortnight of {month}.", month=date.month.label)
    return msg(
        "That is the dark fortnight of {month}, or of {other} where months end at the full Moon.",
        month=date.month.label,
        other=northern,
    )
