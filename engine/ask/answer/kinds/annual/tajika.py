"""What the annual chart adds to a year's outlook, and the answer when a part of it is asked for."""

from collections.abc import Sequence
from dataclasses import replace

from horalens.engine.ask.answer.asked import Asked
from horalens.engine.ask.answer.kinds.annual.tajika_year import TAJIKA_TERMS
from horalens.engine.ask.answer.kinds.chart.sheet import Sheet
from horalens.engine.ask.answer.kinds.chart.telling import manner
from horalens.engine.ask.answer.results import CLOSING, OPENING, Reading, Span
from horalens.engine.core.messages import Message, about, msg, term
from horalens.engine.core.trace import Step, Withheld
from horalens.engine.core.words import (
    capital,
    coordinates,
    joined,
    ordinal,
    position,
    the,
)
from horalens.engine.core.zodiac import Graha
from horalens.engine.rules.schema.base import Rule
from horalens.engine.sensitivity.annual import annual_holds
from horalens.engine.vedic.tajika import working
from horalens.engine.vedic.tajika.mudda import first_mudda_lord, mudda_periods
from horalens.engine.vedic.tajika.offices import OFFICES, office_bearers, year_lord
from horalens.engine.vedic.tajika.sahams import saham_side, sahams
from horalens.engine.vedic.tajika.strength import strength_side
from horalens.engine.vedic.tajika.year import AnnualChart, TajikaYear

STRENGTHS = {
    1: term("five-fold", "strong"),
    0: term("five-fold", "middling"),
    -1: term("five-fold", "weak"),
}
UNTIMED = msg(
    "The annual chart is cast for the moment when the Sun returns to its place at birth, so its "
    "lagna, muntha, year lord, sahams and Mudda dates need the birth time."
)
_POLAR = msg(
    "The Sun does not both rise and set there on that day, so the year lord and the sahams, which "
    "go by day or night, are withheld."
)
_TITLES = {
    "muntha": msg("The muntha"),
    "year_lord": msg("Lord of the year"),
    "saham": msg("The sahams"),
    "mudda": msg("Mudda dasha"),
}
_CHART, _WEIGHED = "annual chart", "annual chart weighed"
_SIDES = {"strong": 1, "favourable": 1, "mixed": 0, "difficult": -1}
# By whether the annual chart is better or worse than the year's tone.
_WEIGHINGS = {
    0: msg("Taken together, the annual chart bears out the dasha and the transits."),
    1: msg(
        "Taken together, the annual chart is kinder than the dasha and the transits; it is read "
        "beneath them, so it eases the year without changing its tone."
    ),
    -1: msg(
        "Taken together, the annual chart is less kind than the dasha and the transits; it is "
        "read beneath them, so it tempers the year without changing its tone."
    ),
}


def with_annual_chart(asked: Asked, year: TajikaYear, outlook: Reading) -> Reading:
    """The `outlook` is that of the year's dasha and transits, and sets its tone."""
    sheet = Sheet(asked)
    wanted = [name for name in asked.query.named.terms if name in _TITLES]
    if sheet.asks("tajika_yoga"):
        said = msg("I do not compute the Tajika yogas, such as ithasala, or the tripataki chakra.")
        sheet.say(OPENING, said)
    if isinstance(annual := year.annual, Withheld):
        _tell_untimed(sheet, year, wanted)
        if wanted:
            return sheet.draft.reading(outlook.agent, msg("the annual chart"))
        return _merged(sheet, outlook)
    if asks_for_a_part(asked):
        outlook = replace(outlook, parts={"year": outlook.parts[OPENING]}, claims=(), spans=())
    _Teller(sheet, year, annual, wanted).tell(_SIDES[outlook.lean or "mixed"])
    return replace(_merged(sheet, outlook), holds=annual_holds(year))


def asks_for_a_part(asked: Asked) -> bool:
    """Then only the outlook's verdict is told."""
    return asked.query.focus != "months" and not _TITLES.keys().isdisjoint(asked.query.named.terms)


def _tell_untimed(sheet: Sheet, year: TajikaYear, wanted: Sequence[str]) -> None:
    sheet.say(CLOSING if TAJIKA_TERMS.isdisjoint(sheet.named.terms) else OPENING, UNTIMED)
    if "mudda" in wanted and not isinstance(lord := first_mudda_lord(year), Withheld):
        said = msg("Whatever the time, the year from {day} opens with the Mudda dasha of {graha}.")
        sheet.say(OPENING, said.fill(day=sheet.draft.day(year.first, "asked"), graha=the(lord)))


def _merged(sheet: Sheet, outlook: Reading) -> Reading:
    """The annual chart comes first if it was asked for by name, and else after the outlook."""
    own = sheet.draft.reading(outlook.agent, outlook.title)
    first, second = (own, outlook) if own.parts[OPENING] else (outlook, own)
    names = sorted({**first.parts, **second.parts}, key=lambda n: (n == CLOSING, n == _WEIGHED))
    parts = {name: (*first.parts.get(name, ()), *second.parts.get(name, ())) for name in names}
    lists = ("claims", "tables", "spans", "dates", "sources")
    both = {name: (*getattr(first, name), *getattr(second, name)) for name in lists}
    return replace(outlook, parts=parts, **both)  # type: ignore[arg-type]


class _Teller:
    """`wanted` are the parts that were asked for, which open the answer."""

    def __init__(
        self, sheet: Sheet, year: TajikaYear, annual: AnnualChart, wanted: Sequence[str]
    ) -> None:
        self.sheet, self.draft, self.year, self.annual = sheet, sheet.draft, year, annual
        self.wanted, self.rules = wanted, annual.rules

    def tell(self, tone: int) -> None:
        by_name = self.sheet.asks("varshaphala", "tajika_yoga") and not self.wanted
        if "mudda" in self.wanted:
            self._mudda()
        if "saham" in self.wanted:
            self._sahams()
        self._casting(OPENING if by_name else _CHART)
        is_polar = isinstance(self.annual.by_day, Withheld)
        if is_polar and {*self.wanted} != {"mudda"}:
            self.sheet.say(OPENING if {"saham", "year_lord"} & {*self.wanted} else CLOSING, _POLAR)
        if self.wanted and {*self.wanted} <= {"saham", "mudda"}:
            return
        balance = self._muntha() + self._year_lord()
        side = (balance > 0) - (balance < 0)
        self.sheet.say(_WEIGHED, None if is_polar else _WEIGHINGS[(side > tone) - (side < tone)])

    def _claim(self, name: str, said: Message, step: Step, side: int, *grahas: Graha) -> None:
        """Its fact is in words, since typed facts are those of the birth chart."""
        rule = Rule.model_construct(id=step.rule_id, source=step.source)
        sentence = self.draft.claim(
            about(said, self.annual.chart, grahas), rule, (), side, statement=step.rule
        )
        claim = self.draft.claims.pop()
        self.draft.claims.append(replace(claim, worded=step.fact, says=_TITLES[name]))
        self.sheet.say(OPENING if name in self.wanted else _CHART, sentence)

    def _casting(self, part: str) -> None:
        year, place, moment = self.year, self.year.place, self.year.moment(self.year.start_jd)
        said = msg(
            "The annual chart is cast for the Sun's return on {day} at {time}, in {place}, and "
            "has {sign} rising.",
            day=self.draft.day(moment.date(), "asked"),
            time=f"{moment:%H:%M}",
            place=place.place or coordinates(place.latitude, place.longitude),
            sign=self.annual.lagna,
        )
        self.sheet.say(part, said)
        if year.year == self.draft.on.year and self.draft.on < year.first and year.completed_years:
            said = msg("Until that day the annual chart of {year} is still running.")
            self.sheet.say(CLOSING, said.fill(year=year.year - 1))

    def _muntha(self) -> int:
        annual, lord = self.annual, self.annual.chart.lord(self.annual.muntha)
        house, lords_house = annual.house_of(annual.muntha), annual.house_of(lord)
        if house not in self.rules.muntha.good_houses:
            side, quality = -1, msg("a testing place for it")
        elif lords_house in self.rules.judgement.hard_houses:
            side, quality = 0, msg(
                "a good place, though it gives less with its lord, {graha}, in the {house}",
                graha=the(lord),
                house=ordinal(lords_house),
            )  # fmt: skip
        else:
            side, quality = 1, msg("a good place for it")
        said = msg(
            "The muntha is in {sign}, the {house} house of the annual chart: {quality}. It turns "
            "the year towards {matters}.",
            sign=annual.muntha,
            house=ordinal(house),
            quality=quality,
            matters=self.sheet.matters([house], self.sheet.record_on(self.year.first)),
        )
        step = working.muntha_step(self.year, annual)
        self._claim("muntha", said, step, side, lord)
        return side

    def _year_lord(self) -> int:
        annual = self.annual
        lord, step = year_lord(annual), working.year_lord_step(annual)
        if isinstance(lord, Withheld) or step is None:
            return 0
        side = strength_side(annual.chart, lord.graha)
        said = msg(
            "The lord of the year is {graha}, as {rule}. With {strength} in five-fold strength "
            "it is {quality}, which points to {manner}.",
            graha=the(lord.graha),
            rule=lord.chosen_as,
            quality=STRENGTHS[side],
            strength=working.strength_text(annual, lord.graha),
            manner=manner(self.sheet, lord.graha, side),
        )
        self._claim("year_lord", said, step, side, lord.graha)
        if "year_lord" in self.wanted:
            rows = (
                (
                    OFFICES[office],
                    graha.label,
                    annual.house_of(graha),
                    working.strength_text(annual, graha),
                )
                for office, graha in office_bearers(annual).items()
                if not isinstance(graha, Withheld)
            )
            columns = (msg("Office"), msg("Graha"), term("chart", "House"), msg("Strength"))
            self.sheet.table(msg("The five office-bearers"), columns, rows)
        return side

    def _sahams(self) -> None:
        annual, formulas = self.annual, self.rules.sahams.formulas
        if isinstance(found := sahams(annual), Withheld):
            return
        sides = {name: saham_side(annual, saham) for name, saham in found.items()}
        name, first = next(iter(found.items()))
        said = msg(
            "The {saham} saham, for {matter}, is at {place}, in the {house} house of the annual "
            "chart, and the table has the others.",
            saham=formulas[name].name,
            matter=formulas[name].stands_for,
            place=position(first.longitude),
            house=ordinal(annual.house_of(first.sign)),
        )
        step = working.saham_steps(annual)[name]
        self._claim("saham", said, step, sides[name])
        for side, wording in (
            (1, msg("Well placed under a strong lord: {sahams}.")),
            (-1, msg("Held back by a hard house or a weak lord: {sahams}.")),
        ):
            if names := [formulas[name].name for name in found if sides[name] == side]:
                self.sheet.say(OPENING, wording.fill(sahams=joined(names)))
        rows = (
            (
                formulas[name].name,
                formulas[name].stands_for,
                position(saham.longitude),
                annual.house_of(saham.sign),
                annual.chart.lord(saham.sign).label,
            )
            for name, saham in found.items()
        )
        heads = (msg("Saham"), msg("Stands for"), msg("Position"), term("chart", "House"))
        self.sheet.table(_TITLES["saham"], (*heads, msg("Lord")), rows)

    def _mudda(self) -> None:
        year, periods = self.year, mudda_periods(self.year)
        assert not isinstance(periods, Withheld)
        ends = [[year.moment(jd).date() for jd in (p.start_jd, p.end_jd)] for p in periods]
        now = [at for at, (start, end) in enumerate(ends) if start <= self.draft.on < end]
        at = now[0] if now else 0
        lord, (start, end) = periods[at].lord, ends[at]
        said = (
            msg("You are in the Mudda dasha of {graha}, from {start} to {end}.")
            if now
            else msg("The year opens with the Mudda dasha of {graha}, from {start} to {end}.")
        ).fill(
            graha=the(lord),
            start=self.draft.day(start, "period"),
            end=self.draft.day(end, "period"),
        )
        self._claim("mudda", said, working.mudda_step(year), 0, lord)
        house = self.annual.house_of(lord)
        said = msg(
            "{graha} is in the {house} house of the annual chart, which brings {matters} forward.",
            graha=the(lord),
            house=ordinal(house),
            matters=self.sheet.matters([house], self.sheet.record_on(year.first)),
        )
        self.sheet.say(OPENING, about(said, self.annual.chart, lord))
        rows = [(period.lord.label, *days) for period, days in zip(periods, ends, strict=True)]
        self.draft.spans += (
            Span(capital(period.lord), *days) for period, days in zip(periods, ends, strict=True)
        )
        columns = (msg("Lord"), term("dates", "From"), term("dates", "To"))
        self.sheet.table(_TITLES["mudda"], columns, rows, now)
