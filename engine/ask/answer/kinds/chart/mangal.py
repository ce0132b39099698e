"""Mangal dosha of one chart, counted as a match counts it."""

from horalens.engine.ask.answer.kinds.chart import formation
from horalens.engine.ask.answer.kinds.chart.judgement import judge_graha
from horalens.engine.ask.answer.kinds.chart.sheet import Sheet
from horalens.engine.ask.answer.kinds.chart.telling import place
from horalens.engine.ask.answer.results import OPENING
from horalens.engine.canon.yogas import doshas
from horalens.engine.core.messages import Message, msg
from horalens.engine.core.words import joined, ordinal, the
from horalens.engine.core.zodiac import MARS, Graha
from horalens.engine.matching.mangal import RULE, MangalCount, MangalDosha, mangal_of
from horalens.engine.matching.match import moon_of
from horalens.engine.sensitivity.canon import STANDING_LABELS

_OPENINGS = {
    "present": msg("Yes, you are manglik: Mars is {place}, and no exception cancels the dosha."),
    "cancelled": msg(
        "No, for practical purposes you are not manglik: Mars is {place}, which gives Mangal "
        "dosha, but it is cancelled."
    ),
    "absent": msg("No, you are not manglik: Mars is {place}, which gives no Mangal dosha."),
    "withheld": msg("Mangal dosha is counted first from the lagna, which needs a birth time."),
}


def read_mangal(sheet: Sheet, *, alone: bool) -> None:
    chart, sheet.subject = sheet.chart, MARS
    dosha, finding = mangal_of(chart, moon_of(chart), chart.rulebook), doshas(chart).get(RULE)
    opening = _OPENINGS[dosha.status].fill(place=place(sheet, MARS))
    sheet.say(OPENING, formation.claimed(sheet, finding, opening) if finding else opening)
    rule = chart.rulebook.doshas.rules[RULE]
    for key, each in (*rule.cancellations.items(), *chart.rulebook.mangal.cancellations.items()):
        if dosha.rule_id == f"{RULE}.{key}":
            sheet.say(OPENING, formation.cancellation(sheet, f"{RULE}.{key}", each))
    if alone:
        sheet.fields["headline"] = STANDING_LABELS.get(dosha.status)
        sheet.say(RULE, rule.statement)
    sheet.say(RULE, *_other_counts(dosha))
    if dosha.status == "present" and not sheet.record.minor:
        sheet.say(OPENING, _severity(sheet, dosha))
        sheet.say("meaning", _in_practice(sheet))
    if dosha.status == "present" and sheet.query.aspect == "when":
        said = msg(
            "It does not expire: the belief that it ends at 28 is custom, not a rule I follow."
        )
        sheet.say(OPENING, said)


def _from(count: MangalCount) -> Message:
    assert isinstance(count.house, int)
    name = the(Graha.parse(count.reference))
    return msg("the {house} from {graha}", house=ordinal(count.house), graha=name)


def _other_counts(dosha: MangalDosha) -> list[Message]:
    known = [count for count in dosha.counts[1:] if isinstance(count.house, int)]
    hits = [_from(count) for count in known if count.present is True]
    clear = [_from(count) for count in known if count.present is not True]
    if not known:
        return []
    said = {
        (True, True): msg(
            "Some also count from the Moon and Venus: your Mars is in {hits}, which gives the "
            "dosha, and in {clear}, which does not."
        ),
        (True, False): msg(
            "Some also count from the Moon and Venus: your Mars is in {hits}, which gives the "
            "dosha."
        ),
        (False, True): msg(
            "Some also count from the Moon and Venus: your Mars is in {clear}, which gives no "
            "dosha."
        ),
    }[bool(hits), bool(clear)].fill(hits=joined(hits), clear=joined(clear))
    if dosha.status == "absent" and hits:
        why = msg(
            "An astrologer who uses that count will call you mildly manglik; I go by the lagna, "
            "which is the main one."
        )
        return [said, why]
    if dosha.status == "cancelled":
        return [
            said,
            msg("An astrologer who does not allow the exception will still call you manglik."),
        ]
    return [said]


def _severity(sheet: Sheet, dosha: MangalDosha) -> Message:
    counted = sum(count.present is True for count in dosha.counts)
    side = judge_graha(sheet.chart, MARS).side
    if side > 0:
        said = msg("Mars is otherwise in good condition, so the dosha is a mild one.")
    elif counted == 1:
        said = msg("As it holds from the lagna alone, the dosha is a light one.")
    elif side < 0 and counted == len(dosha.counts):
        said = msg("It holds on every count and Mars is under strain, so it should be heeded.")
    else:
        said = msg("As it holds on more than one count, the dosha is of moderate strength.")
    return sheet.draft.claim(said, sheet.rules.grahas, [sheet.frame.seat(MARS)])


def _in_practice(sheet: Sheet) -> Message:
    if "marriage" in sheet.record.standing:
        return msg("As you are married, read it only as a call for patience when tempers rise.")
    return msg(
        "It is common, and is no bar to marriage: it points to heat between partners, "
        "and is held to be cancelled when the partner has it too."
    )
