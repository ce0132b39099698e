"""A match, as the Koota ledger has it. It recommends nobody."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from fractions import Fraction

from horalens.engine.ask.answer.asked import Asked
from horalens.engine.ask.answer.judging.record import Record
from horalens.engine.ask.answer.results import CLOSING, OPENING, Reading
from horalens.engine.ask.query.query import Partner
from horalens.engine.core.errors import InputError
from horalens.engine.core.messages import Message, msg, written
from horalens.engine.core.trace import Step
from horalens.engine.core.words import joined, number, series
from horalens.engine.core.zodiac import MOON, nakshatra_of
from horalens.engine.matching.labels import DOSHAS, KOOTA_MEANINGS, KOOTAS
from horalens.engine.matching.mangal import mangal_of
from horalens.engine.matching.match import moon_of
from horalens.engine.matching.moon import MoonFacts
from horalens.engine.matching.words import choices, moon_padas, moon_signs, out_of, span
from horalens.engine.readings.answers.lookup.definitions import definitions
from horalens.engine.readings.answers.match.doshas import (
    is_one_sided,
    statuses,
    tell_doshas,
    tell_mangal,
)
from horalens.engine.readings.answers.match.pairing import Pairing, pairing_of
from horalens.engine.readings.answers.match.south import standing_flags, tell_flags, tell_named
from horalens.engine.readings.answers.telling import Telling
from horalens.engine.readings.match import threshold_result

_MOST_LOSSES = 3
_LEAST_LOSS = 2
_KOOTA_OF_TERM = {**{name: name for name in KOOTAS}, "tara_koota": "tara", "tara_bala": "tara"}
_TOTALS = {
    "good": msg(
        "By guna milan this is a good match: you score {total}, well above the traditional "
        "minimum of {threshold}."
    ),
    "meets": msg(
        "By guna milan this is an acceptable match: you score {total}, and the traditional "
        "minimum is {threshold}."
    ),
    "below": msg(
        "By guna milan this is a weak match: you score {total}, below the traditional minimum of "
        "{threshold}."
    ),
    "open": msg(
        "The two of you score {total} in guna milan, so on what is known it may fall on either "
        "side of the traditional minimum of {threshold}."
    ),
}
_ALREADY_MARRIED = msg(
    "Matching is meant for before a wedding, and is no verdict on a marriage that exists."
)
_BELOW = msg(
    "With so few points, custom is to go ahead only after comparing the two charts in full."
)
_ONE_PART = msg("Guna milan compares the two Moons alone, and is only one part of matching.")


def answer_match(asked: Asked) -> Reading:
    told = Telling(asked.query, asked.on, msg("the match"))
    partner = _partner(asked)
    if asked.query.person not in ("self", "spouse"):
        told.say(
            OPENING,
            msg(
                "That match is read from the two people's own births, and the chart that is open "
                "is yours."
            ),
            msg(
                "Enter your relative's birth details in its place, and ask again with the other "
                "person's birth or star."
            ),
        )
    elif partner is None:
        if asked.query.aspect == "what" and _KOOTA_OF_TERM.keys() & set(asked.query.named.terms):
            for defined in definitions(asked.query.named, asked.chart.rulebook)[:1]:
                for text, rule in defined.said:
                    told.claim(OPENING, text, rule.step("", text))
        told.say(
            OPENING,
            msg("To match the two charts I need the other person's date, time and place of birth."),
            msg(
                "Their birth star and its pada will do for the 36 points and the poruthams, though "
                "not for Mangal dosha."
            ),
            _own_side(asked),
        )
    elif partner.fault:
        told.say(OPENING, msg("I cannot match the charts yet."), partner.fault)
    else:
        try:
            pairing = pairing_of(asked.chart, partner)
        except InputError as error:
            told.say(OPENING, error.message)
        else:
            _FOLLOW_UPS.get(asked.query.follow_up, _tell)(told, pairing, partner)
            record = Record.of(asked.chart, asked.on, asked.life_events, asked.query.stated)
            if "marriage" in record.standing:
                told.say(CLOSING, _ALREADY_MARRIED)
            elif threshold_result(pairing.ledgers) == "below":
                told.say(CLOSING, _BELOW)
    return told.reading()


def _own_side(asked: Asked) -> Message | None:
    """What the asker's chart alone says of a dosha that was named."""
    chart, named = asked.chart, asked.query.named
    if not chart.birth.has_time:
        return None
    if "nadi" in named.terms:
        star = nakshatra_of(chart.longitudes[MOON])
        return msg(
            "Your own star, {star}, is of the {nadi} nadi, so the dosha arises only if theirs is "
            "too.",
            star=star,
            nadi=written(chart.rulebook.matching.nadi.nakshatras[star], "nadi"),
        )
    if "mangal" not in named.yogas:
        return None
    if mangal_of(chart, moon_of(chart), chart.rulebook).status == "present":
        return msg("Your own chart has Mangal dosha, so a manglik partner would balance it.")
    return msg(
        "Your own chart has no Mangal dosha in force, so what matters is whether theirs is "
        "cancelled, as it often is."
    )


def _partner(asked: Asked) -> Partner | None:
    """The one that the question gives, or else the last one of the conversation."""
    own = asked.query.partner
    earlier = (each.query.partner for each in reversed(asked.earlier) if each.query)
    is_new = own is not None and not asked.query.follow_up and own.sex is not None
    # One who asks of a koota or a dosha, and gives no details, means the match at hand.
    named = asked.query.named
    is_new = is_new and not (named.yogas or _KOOTA_OF_TERM.keys() & set(named.terms))
    for each in (own, *(() if is_new else earlier)):
        if each and (each.birth or each.star or each.sign or (each.fault and each is own)):
            return each
    return None


def _tell(told: Telling, pairing: Pairing, partner: Partner) -> None:
    named = told.query.named
    kootas = list(dict.fromkeys(_KOOTA_OF_TERM[t] for t in named.terms if t in _KOOTA_OF_TERM))
    has_mangal = "mangal" in named.yogas
    if "porutham" in named.terms:
        kootas = [name for name in kootas if name in DOSHAS]
    for name in kootas:
        if name in DOSHAS:
            tell_doshas(told, OPENING, pairing, [name])
        _tell_koota(told, OPENING, pairing, list(KOOTAS).index(name))
    if has_mangal:
        tell_mangal(told, OPENING, pairing)
    is_southern = tell_named(told, OPENING, pairing, named.terms)
    part = "total" if kootas or has_mangal or is_southern else OPENING
    _tell_total(told, part, pairing, partner)
    _tell_kootas(told, pairing, kootas)
    tell_doshas(told, "doshas", pairing, [name for name in DOSHAS if name not in kootas])
    if "porutham" not in named.terms:
        tell_flags(told, "doshas", pairing, named.terms)
    if not has_mangal:
        tell_mangal(told, "doshas", pairing)
    _tell_doubts(told, pairing, partner)
    _ledger_table(told, pairing)
    told.disclaimers.append(_ONE_PART)


def _tell_total(told: Telling, part: str, pairing: Pairing, partner: Partner) -> None:
    reading, ledger = pairing.first, pairing.first.ledger
    totals, result = pairing.possible(lambda each: each.total), threshold_result(pairing.ledgers)
    total, threshold = out_of(span(totals), ledger.max), number(ledger.threshold)
    is_good = result == "meets" and min(totals) >= reading.rulebook.parts.leans.good_match
    said = _TOTALS["good" if is_good else result].fill(total=total, threshold=threshold)
    step = reading.rulebook.matching.threshold.step(
        msg("The eight kootas add up to {total}.", total=total),
        msg("The traditional minimum is {threshold}.", threshold=threshold),
    )
    told.claim(part, said, step, side={"meets": 1, "open": 0, "below": -1}[result])
    told.headline = told.headline or total
    standing = [label for name, label in DOSHAS.items() if statuses(pairing, name) == ["present"]]
    standing += standing_flags(pairing)
    if is_one_sided(pairing):
        standing.append(msg("Mangal dosha on one side only"))
    if standing and result == "meets":
        said = msg("Against that stands {doshas}, which tradition weighs apart from the total.")
        told.say(part, said.fill(doshas=joined(standing)))
    part = "kootas" if len(totals) == 1 else part
    own = reading.subjects[pairing.own]
    says = (
        msg("Your Moon is in {own} ({own_sign}), and hers is in {theirs}.")
        if pairing.own == "a"
        else msg("Your Moon is in {own} ({own_sign}), and his is in {theirs}.")
    )
    told.say(
        part,
        says.fill(own=moon_padas(own), own_sign=moon_signs(own), theirs=_moon(pairing, partner)),
    )
    turned = (
        {total for each in pairing.readings for total in each.reverse_totals.values}
        if pairing.assumed
        else set(totals)
    )
    if turned != set(totals):
        told.say(part, msg("With the roles the other way round it is {total}.", total=span(turned)))
    if len(pairing.readings) > 1 and len(totals) > 1:
        _tell_range(told, part, pairing)


def _moon(pairing: Pairing, partner: Partner) -> Message:
    first, *others = pairing.partners
    signs = joined(dict.fromkeys(map(moon_signs, pairing.partners)), "or")
    if others and partner.star is None:
        return signs
    return msg("{place} ({sign})", place=partner.star if others else moon_padas(first), sign=signs)


def _tell_range(told: Telling, part: str, pairing: Pairing) -> None:
    """The total for each run of padas that score alike."""
    runs: dict[tuple[object, str], list[int]] = defaultdict(list)
    for reading, moon in zip(pairing.readings, pairing.partners, strict=True):
        assert isinstance(moon, MoonFacts), "only padas come several at a time"
        runs[moon.nakshatra, span(reading.totals.values)].append(moon.pada)
    each = (
        msg("{total} for {star} {padas}", total=total, star=star, padas=_run(padas))
        for (star, total), padas in runs.items()
    )
    told.say(part, msg("It is {totals}.", totals=joined(each)))


def _run(padas: list[int]) -> Message:
    is_run = len(padas) > 1 and padas[-1] - padas[0] == len(padas) - 1
    return series((padas[0], padas[-1]), "–") if is_run else series(padas, "/")


def _tell_kootas(told: Telling, pairing: Pairing, said: Iterable[str]) -> None:
    rows = pairing.first.ledger.kootas
    lost: dict[int, Fraction] = {
        at: row.max - max(pairing.points(at)) for at, row in enumerate(rows) if row.name not in said
    }
    if full := [rows[at].title for at in lost if pairing.points(at) == [rows[at].max]]:
        told.say("kootas", msg("You have full marks in {kootas}.", kootas=joined(full)))
    worst = [
        at for at in sorted(lost, key=lambda at: -lost[at])[:_MOST_LOSSES] if lost[at] > _LEAST_LOSS
    ]
    for at in worst:
        _tell_koota(told, "kootas", pairing, at)


def _tell_koota(told: Telling, part: str, pairing: Pairing, at: int) -> None:
    row = pairing.first.ledger.kootas[at]
    bases = pairing.possible(lambda ledger: ledger.kootas[at].basis)
    points = out_of(choices(pairing.points(at)), row.max)
    if len(bases) > 1 or (row.name == "tara" and part != OPENING):
        says = msg("{koota}, which stands for {means}, scores {points}.")
    elif row.name == "nadi" and not row.points:
        says = msg("{koota}, which stands for {means}, scores {points}, as you share one nadi.")
    elif row.name in ("tara", "graha_maitri", "bhakoot"):
        says = msg("{koota}, which stands for {means}, scores {points}. {basis}")
    else:
        says = msg("{koota}, which stands for {means}, scores {points}: {basis}")
    said = says.fill(
        koota=row.title, means=KOOTA_MEANINGS[row.name], points=points, basis=row.basis
    )
    rule = msg("{koota} scores {points}.", koota=row.title, points=points)
    step = Step(series(bases[:4], " "), rule, row.rule_id, row.source, row.points, row.max)
    told.claim(part, said, step, side={"full": 1, "partial": 0, "none": -1}[row.verdict])


def _tell_doubts(told: Telling, pairing: Pairing, partner: Partner) -> None:
    reading = pairing.first
    for key in dict.fromkeys(key for each in pairing.readings for key in each.totals.depends_on):
        told.say(
            CLOSING,
            msg("Your exact birth time would narrow the score.")
            if key == pairing.own
            else msg("Their exact birth time would narrow the score."),
        )
    if len(pairing.readings) > 1 and len({each.totals.values for each in pairing.readings}) > 1:
        told.say(CLOSING, msg("Give their star and pada, or their birth, for one exact figure."))
    if len(pairing.readings) == 1 and reading.ledger.sign_half_assumed:
        told.say(
            CLOSING,
            msg(
                "That pada lies across the middle of its sign, and the first half is assumed for "
                "Vashya."
            ),
        )
    if partner.birth:
        told.say(CLOSING, *partner.birth.notices)
    if len(pairing.readings) == 1 and not reading.is_untimed(pairing.own):
        told.holds.append(reading.total_holds[pairing.own])


def _ledger_table(told: Telling, pairing: Pairing) -> None:
    ledger = pairing.first.ledger
    rows = [
        (row.title, choices(pairing.points(at)), number(row.max))
        for at, row in enumerate(ledger.kootas)
    ]
    rows.append((msg("Total"), span(pairing.possible(lambda each: each.total)), number(ledger.max)))
    told.table(
        msg("The eight kootas"), (msg("Koota"), msg("Points"), msg("Out of")), rows, [len(rows) - 1]
    )


def _tell_certainty(told: Telling, pairing: Pairing, partner: Partner) -> None:
    told.say(
        OPENING,
        msg(
            "The points are plain arithmetic on the two Moons, but they do not foretell a "
            "marriage, and schools differ a little in their tables."
        ),
    )
    _tell_doubts(told, pairing, partner)
    told.say(OPENING, *(hold.says for hold in told.holds))


def _tell_no_remedy(told: Telling, _pairing: Pairing, _partner: Partner) -> None:
    told.say(
        OPENING,
        msg("No remedy changes the points, and I offer none for a match."),
        msg(
            "Where a dosha stands uncancelled, the custom is to have both whole charts read "
            "before deciding."
        ),
    )


_FOLLOW_UPS: dict[str | None, Callable[[Telling, Pairing, Partner], None]] = {
    "certainty": _tell_certainty,
    "remedy": _tell_no_remedy,
}
