"""How a thing that has been defined, or a placement that has been looked up, stands in a chart."""

import datetime as dt

from horalens.engine.ask.query.query import Premise
from horalens.engine.bazi.chart import BaziChart
from horalens.engine.bazi.labels import PATTERNS, STRENGTHS, listed, nature
from horalens.engine.bazi.schools import by_strength
from horalens.engine.canon.findings import findings
from horalens.engine.core.facts import Keyword
from horalens.engine.core.messages import Message, msg
from horalens.engine.core.words import joined, ordinal, the
from horalens.engine.core.zodiac import GRAHAS, MOON, Graha, house_from, nakshatra_of
from horalens.engine.readings.answers.lookup.definitions import Definition
from horalens.engine.readings.provisional import varies
from horalens.engine.rules.schema.canon import CanonRule
from horalens.engine.rules.schema.vargas import VARGA_NAMES
from horalens.engine.vedic.chart import Chart
from horalens.engine.vedic.dashas.periods import running
from horalens.engine.vedic.dashas.vimshottari import vimshottari
from horalens.engine.vedic.karakas import chara_karakas
from horalens.engine.vedic.vargas import varga
from horalens.engine.wording.terms import words_for


def standing_of(defined: Definition, chart: Chart, on: dt.date) -> Message | None:
    """None where it is not cheap to tell, or another possible birth time would change it."""
    if varies(chart, lambda each: _standing(defined, each, on)):
        return None
    return _standing(defined, chart, on)


def _standing(defined: Definition, chart: Chart, on: dt.date) -> Message | None:
    match defined.kind, defined.name:
        case "graha", Graha() as graha:
            return msg(
                "In your chart {graha} is in {place}.", graha=the(graha), place=_place(chart, graha)
            )
        case "house" | "lord", int(house) if chart.lagna is not None:
            sign = chart.lagna.step(house - 1)
            says = msg("In your chart that house is {sign}, and its lord, {lord}, is in {place}.")
            return says.fill(
                sign=sign, lord=the(chart.lord(sign)), place=_place(chart, chart.lord(sign))
            )
        case "varga", str(name) if chart.lagna is not None:
            return msg(
                "Your {varga} lagna is {sign}.",
                varga=name,
                sign=varga(chart, VARGA_NAMES[name]).lagna,
            )
        case "karaka", str(role) if chart.lagna is not None and role in chara_karakas(chart):
            return msg("In your chart it is {graha}.", graha=the(chara_karakas(chart)[role]))
        case "state", str(state):
            return _in_state(chart, state)
        case "term", str(name):
            return _of_term(chart, name, on)
    return None


def _place(chart: Chart, graha: Graha) -> Message:
    sign = chart.signs[graha]
    if chart.lagna is None:
        return sign.label
    return msg("{sign}, the {nth} house", sign=sign, nth=ordinal(house_from(chart.lagna, sign)))


def _in_state(chart: Chart, state: str) -> Message | None:
    if state in ("exalted", "debilitated"):
        grahas = [graha for graha in GRAHAS if chart.dignity(graha) == state]
    elif state in ("retrograde", "combust"):
        grahas = list(
            filter(chart.is_combust if state == "combust" else chart.is_retrograde, GRAHAS)
        )
    else:
        return None
    if not grahas:
        return msg("No planet is {state} in your chart.", state=words_for(Keyword("state", state)))
    return msg("In your chart that applies to {grahas}.", grahas=joined(map(the, grahas)))


def _of_term(chart: Chart, name: str, on: dt.date) -> Message | None:
    match name:
        case "lagna" if chart.lagna is not None:
            return msg("Your lagna is {sign}.", sign=chart.lagna)
        case "moon_sign" | "sign":
            return msg("Your Moon sign is {sign}.", sign=chart.signs[MOON])
        case "nakshatra":
            return msg("Your birth star is {star}.", star=nakshatra_of(chart.longitudes[MOON]))
        case "dasha" | "mahadasha" | "antardasha" | "vimshottari" if chart.lagna is not None:
            main, sub = running(vimshottari(chart), chart.jd_on(on), 2)[-1].lords
            return msg(
                "You are in the mahadasha of {main}, and the antardasha of {sub}.",
                main=the(main),
                sub=the(sub),
            )
        case "day_master" | "useful_god" if chart.lagna is not None:
            bazi = BaziChart(chart.birth, chart.rulebook)
            return msg(
                "Your day master is {stem}, {nature}; it is {verdict}, and its useful elements "
                "are {useful}.",
                stem=bazi.day_master,
                nature=nature(bazi.day_master),
                verdict=STRENGTHS[bazi.strength.verdict],
                useful=listed(by_strength(bazi).useful),
            )
        case "structure" if chart.lagna is not None:
            bazi = BaziChart(chart.birth, chart.rulebook)
            says = (
                msg(
                    "Yours is the {pattern} structure, but its day master is so {verdict} that "
                    "many would read it as a special one."
                )
                if bazi.strength.special
                else msg(
                    "Yours is an ordinary chart and no following one: it has the {pattern} "
                    "structure, and its day master is {verdict}."
                )
            )
            leans = "strong" if bazi.strength.leans_strong else "weak"
            verdict = (
                STRENGTHS[leans] if bazi.strength.special else STRENGTHS[bazi.strength.verdict]
            )
            return says.fill(pattern=PATTERNS[bazi.pattern], verdict=verdict)
    return None


def rule_standing(rule_id: str, rule: CanonRule, chart: Chart) -> Message | None:
    def read(each: Chart) -> Message | None:
        found = findings({rule_id: rule}, each)
        if found.unknown:
            return None
        if not found.found:
            return msg("Your chart does not have {name}.", name=rule.name)
        says = (
            msg("Your chart has {name}.")
            if found.active
            else msg("Your chart has {name}, but it is cancelled.")
        )
        return says.fill(name=rule.name)

    return None if varies(chart, read) else read(chart)


def placement_standing(premise: Premise, chart: Chart) -> Message | None:
    """Whether a graha or a lord in a house or sign, or beside another, is this chart's."""
    return (
        None
        if varies(chart, lambda each: _placement(premise, each))
        else _placement(premise, chart)
    )


def _placement(premise: Premise, chart: Chart) -> Message | None:
    graha, lagna = premise.graha, chart.lagna
    if (
        premise.about != "graha"
        or premise.varga != "D1"
        or (lagna is None and (premise.house or premise.lord_of))
    ):
        return None
    if premise.lord_of and lagna is not None:
        graha = chart.lord(lagna.step(premise.lord_of - 1))
    if graha is None or premise.state or not (premise.house or premise.sign or premise.beside):
        return None
    sign = chart.signs[graha]
    is_so = (
        premise.house in (None, chart.house_of(sign))
        and premise.sign in (None, sign)
        and (premise.beside is None or chart.signs[premise.beside] is sign)
    )
    if is_so:
        return msg("This is your own placement.")
    if premise.beside is not None and chart.signs[premise.beside] is not sign:
        return msg("In your own chart the two are not together.")
    who = msg("that lord, {graha},", graha=the(graha)) if premise.lord_of else the(graha)
    return msg(
        "This is not your own placement: in your chart {who} is in {place}.",
        who=who,
        place=_place(chart, graha),
    )
