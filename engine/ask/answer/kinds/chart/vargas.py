"""A divisional chart, or a graha or a house in one."""

from collections.abc import Iterator
from functools import partial

from horalens.engine.ask.answer.clauses import clauses_of
from horalens.engine.ask.answer.judging.standing import DIGNITIES, side_of, standing
from horalens.engine.ask.answer.kinds.chart import graha_states
from horalens.engine.ask.answer.kinds.chart.grahas import tell_when
from horalens.engine.ask.answer.kinds.chart.judgement import (
    Judged,
    Reason,
    judged,
    ordinary,
    stated,
)
from horalens.engine.ask.answer.kinds.chart.sheet import LEANS, Sheet
from horalens.engine.ask.answer.kinds.chart.telling import (
    chief_reasons,
    manner,
    period_name,
    reasons_listed,
)
from horalens.engine.ask.answer.results import CLOSING, OPENING, Lean
from horalens.engine.ask.answer.writing.factors import in_sign, placement
from horalens.engine.canon.facts import Fact
from horalens.engine.core.facts import LAGNA, Body, Keyword
from horalens.engine.core.messages import Message, msg, plural
from horalens.engine.core.words import capital, joined, ordinal, sentences, series, the
from horalens.engine.core.zodiac import GRAHAS, SEVEN_GRAHAS, Graha, Sign, house_from
from horalens.engine.rules.schema.vargas import VARGA_NAMES
from horalens.engine.sensitivity.holds import duration, how_long
from horalens.engine.vedic.chart import Chart
from horalens.engine.vedic.dignity import Dignity
from horalens.engine.vedic.natures import natural_benefics
from horalens.engine.vedic.untimed import unsettled
from horalens.engine.vedic.vargas import varga
from horalens.engine.wording.clauses import listed
from horalens.engine.wording.terms import words_for

_VARGOTTAMA = Keyword("state", "vargottama")
_NEAR_SECONDS = 300
_VERDICTS: dict[Lean, Message] = {
    "strong": msg("there is strong support for {subject}"),
    "favourable": msg("there is good support for {subject}"),
    "mixed": msg("there is moderate support for {subject}"),
    "difficult": msg("effort and patience are needed for {subject}"),
}


class _Varga:
    """One varga of a timed chart. That of the hora has two signs, and so no houses."""

    def __init__(self, chart: Chart, name: str) -> None:
        self.chart, self.name, self.number = chart, name, VARGA_NAMES[name]
        lagna, self.signs = varga(chart, self.number)
        assert lagna is not None
        self.lagna, self.subject = lagna, chart.rulebook.parts.vargas.subjects[name]

    def sign(self, house: int) -> Sign:
        return self.lagna.step(house - 1)

    def lord(self, house: int) -> Graha:
        return self.chart.lord(self.sign(house))

    def house_of(self, graha: Graha) -> int:
        return house_from(self.lagna, self.signs[graha])

    def occupants(self, house: int) -> list[Graha]:
        return [graha for graha in GRAHAS if self.house_of(graha) == house]

    def dignity(self, graha: Graha) -> Dignity:
        found = self.chart.tables.dignity(graha, self.signs[graha], None, self.chart.signs)
        return found or Dignity.NEUTRAL

    def states(self, graha: Graha) -> list[Keyword]:
        same = self.number == 9 and self.signs[graha] is self.chart.signs[graha]
        own = DIGNITIES.get(self.dignity(graha))
        return [*([own] if own else []), *[_VARGOTTAMA] * same]

    def fact(self, graha: Graha) -> Fact:
        house, notes = self.house_of(graha), tuple(self.states(graha))
        return Fact(Body(graha), "placed", self.signs[graha], self.number, house=house, notes=notes)

    def points(self, graha: Graha, own: int = 0) -> float:
        """By dignity and house, as a graha's standing has them."""
        rule, house = self.chart.rulebook.answers.condition, self.house_of(graha)
        points = rule.dignity[dignity := self.dignity(graha)]
        if _VARGOTTAMA in self.states(graha) and dignity is not Dignity.DEBILITATED:
            points = max(points, rule.dignity[Dignity.OWN])
        hard = house in rule.hard_houses and house != own and self.lord(house) is not graha
        return points + rule.house * ((house in rule.good_houses) - hard) * bool(self.subject.house)

    def side(self, graha: Graha) -> int:
        return side_of(self.points(graha), self.chart.rulebook.answers.condition.marked)

    def place(self, graha: Graha) -> Message:
        where = in_sign(self.signs[graha], [state.name for state in self.states(graha)[:1]])
        if self.subject.house:
            house = ordinal(self.house_of(graha))
            where = msg("{place}, in the {house}", place=where, house=house)
        if _VARGOTTAMA in self.states(graha)[1:]:
            return msg("{place}, and vargottama", place=where)
        return where


def judge_varga(chart: Chart, name: str, house: int | None = None) -> Judged:
    """For its own subject, or for one of its houses."""
    own, rules = _Varga(chart, name), chart.rulebook.parts.vargas
    key = house or own.subject.house or 1
    weighed_grahas = [(own.lord(key), rules.key_house, _lord_words(key))]
    if house is None:
        weighed_grahas.append((own.lord(1), rules.lagna_lord, _lord_words(1)))
        weighed_grahas.append((own.subject.karaka, rules.karaka, msg("significator")))
    reasons, counted = [], set()
    for graha, share, role in weighed_grahas:
        if graha not in counted:
            counted.add(graha)
            points = share * own.points(graha, key)
            says = (
                msg("has a well-placed {role} in {graha}")
                if points > 0
                else msg("has a weak {role} in {graha}")
            )
            reasons.append(stated(says.fill(role=role, graha=the(graha)), points, own.fact(graha)))
    if own.subject.house:
        reasons += _of_occupants(own, key)
    return judged(chart, rules, [*reasons, ordinary(rules.baseline)])


def _lord_words(house: int) -> Message:
    return msg("lagna lord") if house == 1 else msg("{house} lord", house=ordinal(house))


def _of_occupants(own: _Varga, house: int) -> Iterator[Reason]:
    rule = own.chart.rulebook.answers.house
    for graha in own.occupants(house):
        dignified = own.dignity(graha) in (Dignity.EXALTED, Dignity.OWN)
        if graha is own.lord(house):
            continue
        side: float = -(not dignified)
        if graha in natural_benefics(own.chart) or house in rule.growing_houses:
            side = 1 if dignified or graha in natural_benefics(own.chart) else rule.growing
            side *= own.dignity(graha) is not Dignity.DEBILITATED
        says = msg("has {graha} in the {house}", graha=the(graha), house=ordinal(house))
        yield stated(says, side * rule.occupant, own.fact(graha))


def read_varga(sheet: Sheet) -> None:
    name = next((each for each in sheet.named.vargas if each != "D1"), None)
    name = name or next(iter(sheet.named.vargas), "D9")
    label = sheet.chart.rulebook.vargas.divisions[name].name
    sheet.title = msg("your {name} ({varga})", name=label, varga=name)
    if not sheet.frame.timed:
        _read_untimed(sheet, name)
        return
    own = _Varga(sheet.chart, name)
    sheet.fields["varga"] = name
    sheet.draft.note(Fact(LAGNA, "placed", own.lagna, own.number, house=1))
    if sheet.named.grahas or sheet.named.states:
        _read_grahas(sheet, own)
    else:
        houses = (*sheet.named.houses, *sheet.named.lords) if own.subject.house else ()
        _read_whole(sheet, own, next(iter(houses), None))
        _table(sheet, own)
    sheet.say(CLOSING, _nearness(sheet, name))


def _read_whole(sheet: Sheet, own: _Varga, asked: int | None) -> None:
    judge = partial(judge_varga, name=own.name, house=asked)
    found = sheet.conclude(LEANS[judge(sheet.chart).lean], judge, (own.name,))
    key = asked or own.subject.house or 1
    sheet.subject = own.lord(key)
    subject = own.subject.subject if asked in (None, own.subject.house) else sheet.matters([key])
    verdict = _VERDICTS[found.lean].fill(subject=subject)
    if asked:
        opening = msg("Judged by the {house} house of {varga}, {verdict}.")
    else:
        opening = msg("{varga} has {sign} rising, and by this chart {verdict}.")
    values = {"varga": sheet.title, "sign": own.sign(asked or 1), "verdict": verdict}
    sheet.say(OPENING, opening.fill(house=ordinal(key), **values))
    for house in dict.fromkeys((key,) if asked else (1, key)):
        sheet.say("standing", *_house(sheet, own, house))
    sheet.say("standing", _dignities(sheet, own, {own.lord(1), own.lord(key)}))
    sheet.say("meaning", *_portrait(sheet, own, key, subject, found))
    sheet.say("timing", *_running(sheet, own, subject))


def _portrait(
    sheet: Sheet, own: _Varga, key: int, subject: Message, found: Judged
) -> Iterator[Message]:
    """What the key house's lord, and its chief occupant, say of the subject."""
    lord = own.lord(key)
    table = own.subject.table if key == own.subject.house else None
    within = sorted(own.occupants(key), key=lambda graha: -own.points(graha, key))
    for graha in dict.fromkeys((lord, *[*within, own.lord(1)][: bool(table)])):
        if table is None:
            said = msg("For {subject}, {graha} as lord of that house brings {words}.")
            words = manner(sheet, lord, 0 if found.side == -own.side(lord) else found.side)
        else:
            said = (
                msg("As lord of the {house}, {graha} points to {words}.")
                if graha is lord
                else msg("{graha} in that house also suggests {words}.")
                if within
                else msg("The lagna lord, {graha}, also suggests {words}.")
            )
            words = sheet.draft.signifies(table, graha)
        said = said.fill(subject=subject, graha=the(graha), words=words, house=ordinal(key))
        yield sheet.draft.claim(said, sheet.rules.meanings, [own.fact(graha)], found.side)
    hard = chief_reasons(sheet, found, -1, 2)
    if found.side <= 0 and hard:
        said = msg("What holds this chart back is that it {does}.", does=reasons_listed(hard))
        yield sheet.draft.claim(said, found.rule, [f for r in hard for f in r.facts], -1)


def _house(sheet: Sheet, own: _Varga, house: int) -> Iterator[Message]:
    lord, within = own.lord(house), own.occupants(house)
    sheet.draft.note(*map(own.fact, (lord, *within)))
    values = {"house": ordinal(house), "sign": own.sign(house), "within": joined(map(the, within))}
    values |= {"graha": the(lord), "place": own.place(lord)}
    if house == 1:
        yield msg("Its lagna lord, {graha}, is {place}.").fill(**values)
        if others := [graha for graha in within if graha is not lord]:
            yield msg("The lagna holds {within}.", within=joined(map(the, others)))
    elif lord in within:
        yield msg("Its {house} house, {sign}, holds its own lord, {graha}.").fill(**values)
        if others := [graha for graha in within if graha is not lord]:
            yield msg("It shares the sign with {beside}.", beside=joined(map(the, others)))
    elif within:
        yield msg(
            "Its {house} house, {sign}, holds {within}, and the lord, {graha}, is {place}."
        ).fill(**values)
    else:
        yield msg("Its {house} house, {sign}, is empty, and the lord, {graha}, is {place}.").fill(
            **values
        )


def _dignities(sheet: Sheet, own: _Varga, told: set[Graha]) -> Message | None:
    marked = (Dignity.EXALTED, Dignity.OWN, Dignity.DEBILITATED)
    facts = [
        Fact(Body(graha), "is", state)
        for graha in SEVEN_GRAHAS
        for state in own.states(graha)
        if graha not in told and (state is _VARGOTTAMA or own.dignity(graha) in marked)
    ]
    if not facts:
        return None
    sheet.draft.note(*(own.fact(graha) for fact in facts for graha in fact.grahas))
    return msg("Elsewhere in this chart, {facts}.", facts=listed(clauses_of(facts)))


def _running(sheet: Sheet, own: _Varga, subject: Message) -> Iterator[Message]:
    period = sheet.frame.period_on(sheet.asked.on)
    lords = list(dict.fromkeys(period.lords))
    side = side_of(sum(map(own.points, lords)) / len(lords), sheet.frame.rules.condition.marked)
    places = [msg("{graha} is {place}", graha=the(lord), place=own.place(lord)) for lord in lords]
    template = (
        msg("You are in {period}, which is middling for {subject}: in this chart {places}."),
        msg("You are in {period}, which helps {subject}: in this chart {places}."),
        msg("You are in {period}, which is slower for {subject}: in this chart {places}."),
    )[side]
    sentence = template.fill(
        period=period_name(sheet, period), places=series(places, "; "), subject=subject
    )
    yield sheet.draft.claim(sentence, sheet.rules.vargas, map(own.fact, lords), side)


def _read_grahas(sheet: Sheet, own: _Varga) -> None:
    grahas = list(sheet.named.grahas[:3])
    for state in sheet.named.states if not grahas else ():
        those = [g for g in SEVEN_GRAHAS if graha_states.holds(sheet, g, state, own.number)]
        said = (
            plural(
                "In {varga}, {grahas} is {state}.",
                "In {varga}, {grahas} are {state}.",
                count=len(those),
                varga=sheet.title,
                grahas=joined(map(the, those)),
                state=graha_states.state_words(state),
            )
            if those
            else msg("No graha is {state} in {varga}.")
        )
        words = graha_states.state_words(state)
        sheet.say(
            OPENING, said.fill(state=words, varga=sheet.title, grahas=joined(map(the, those)))
        )
        grahas += those
    for graha in list(dict.fromkeys(grahas))[:3]:
        sheet.subject, side = graha, own.side(graha)
        opening = msg("In {varga}, which has {lagna} rising, {graha} is {place}.")
        if sheet.draft.parts[OPENING]:
            opening = msg("{graha} is {place}.")
        values = {"varga": sheet.title, "lagna": own.lagna, "place": own.place(graha)}
        sheet.say(OPENING, opening.fill(graha=the(graha), **values))
        means = msg(
            "This chart is read for {subject}, to which {graha} brings {manner}.",
            subject=own.subject.subject,
            graha=the(graha),
            manner=manner(sheet, graha, side),
        )
        claim = sheet.draft.claim(means, sheet.rules.meanings, [own.fact(graha)], side)
        sheet.say(graha.id, claim, _against_rashi(sheet, own, graha))
    if len(grahas) == 1 and sheet.query.aspect == "when":
        tell_when(sheet, grahas, msg("It comes forward most in {periods}."))


def _against_rashi(sheet: Sheet, own: _Varga, graha: Graha) -> Message | None:
    natal, finer = standing(sheet.frame, graha), own.side(graha)
    if graha.is_node or own.number == 1:
        return None
    change = (finer > natal.side) - (finer < natal.side)
    return (
        msg("In the birth chart it is {place}, and this chart bears that out."),
        msg("In the birth chart it is {place}, so it does better than that chart alone suggests."),
        msg(
            "In the birth chart it is {place}, so it delivers less than that chart alone suggests."
        ),
    )[change].fill(place=placement(sheet.draft, natal))


def _table(sheet: Sheet, own: _Varga) -> None:
    rows = (
        (
            graha.label,
            own.signs[graha].label,
            ordinal(own.house_of(graha)) if own.subject.house else None,
            capital(series(map(words_for, own.states(graha)))) or None,
        )
        for graha in GRAHAS
    )
    title = msg("{varga}, with {sign} rising", varga=own.name, sign=own.lagna)
    sheet.table(title, (msg("Graha"), msg("Sign"), msg("House"), msg("Dignity")), rows)


def _nearness(sheet: Sheet, name: str) -> Message | None:
    hold = how_long(sheet.chart.birth, sheet.chart.rulebook, sheet.asked.on, f"{name}.Lagna")
    limits = [
        (limit.seconds, limit is hold.later, limit) for limit in (hold.earlier, hold.later) if limit
    ]
    if not limits:
        return None
    seconds, is_later, limit = min(limits, key=lambda each: each[0])
    said = (
        msg("The {varga} lagna becomes {sign} for a birth {time} later.")
        if is_later
        else msg("The {varga} lagna becomes {sign} for a birth {time} earlier.")
    ).fill(varga=name, sign=Sign.parse(limit.becomes), time=duration(seconds + 1))
    is_near = seconds < _NEAR_SECONDS or hold.provisional
    return sentences(said, msg("So this reading needs an exact time.")) if is_near else None


def _read_untimed(sheet: Sheet, name: str) -> None:
    number, chart = VARGA_NAMES[name], sheet.chart
    said = msg(
        "{varga} cannot be read without a birth time, since its lagna and houses "
        "change within minutes.",
        varga=sheet.title,
    )
    sheet.say(OPENING, said)
    signs, moving = varga(chart, number).signs, unsettled(chart, number)
    fixed = [graha for graha in sheet.named.grahas or GRAHAS if graha not in moving]
    if fixed:
        sheet.draft.note(*(Fact(Body(graha), "placed", signs[graha], number) for graha in fixed))
        places = joined(msg("{graha} in {sign}", graha=the(g), sign=signs[g]) for g in fixed)
        sheet.say(OPENING, msg("Whatever the hour, it has {places}.", places=places))
