"""What the asker takes to be so of their chart, set right where it is not."""

from collections.abc import Iterator

from horalens.engine.ask.answer.asked import Asked
from horalens.engine.ask.query.query import Premise
from horalens.engine.canon.dated_chart import DatedChart, Unknown
from horalens.engine.canon.states import STATES
from horalens.engine.canon.yogas import doshas, yogas
from horalens.engine.core.facts import Keyword
from horalens.engine.core.messages import Message, msg
from horalens.engine.core.words import capital, ordinal, the
from horalens.engine.core.zodiac import MOON, SATURN, SUN, Graha, house_from, nakshatra_of, sign_of
from horalens.engine.rules.schema.vargas import VARGA_NAMES
from horalens.engine.sky.positions import longitude_at
from horalens.engine.vedic.chart import Chart
from horalens.engine.vedic.dashas.periods import running
from horalens.engine.vedic.dashas.vimshottari import vimshottari
from horalens.engine.vedic.untimed import day_ends, unsettled
from horalens.engine.vedic.vargas import varga
from horalens.engine.wording.terms import dasha_lords, in_varga, words_for

# Schools differ on the others (strong, afflicted, in a friend's sign), so none is called false.
PLAIN_STATES = (
    "exalted", "debilitated", "own", "moolatrikona", "vargottama", "retrograde", "combust",
)  # fmt: skip
_OF_THE_SIGN = ("exalted", "debilitated", "own")
# These readings open by saying the same. In one of a transit, a graha may be the moving one, and
# in the ashtakavarga it has bindus in every sign.
_ANSWERED_BY = {
    "yoga": ("yoga", "dosha"),
    "sade_sati": ("sade_sati",),
    "graha": ("transit", "ashtakavarga"),
}


def corrections(asked: Asked) -> tuple[Message, ...]:
    """Each is said once in a conversation. What is told of a relative may be of their own chart."""
    query = asked.query
    if query.person != "self" or asked.guarded:
        return ()
    heard = {premise for each in asked.earlier if each.query for premise in each.query.premises}
    fresh = (
        premise
        for premise in query.premises
        if premise not in heard and query.focus not in _ANSWERED_BY.get(premise.about, ())
    )
    return tuple(dict.fromkeys(said for premise in fresh for said in _corrected(asked, premise)))


def _corrected(asked: Asked, premise: Premise) -> Iterator[Message]:
    chart, jd = asked.chart, asked.chart.jd_on(asked.on)
    match premise.about:
        case "graha":
            yield from _of_graha(chart, premise)
        case "lagna":
            yield from _of_lagna(chart, premise)
        case "moon_sign":
            yield from _of_moon_sign(chart, premise)
        case "star":
            yield from _of_star(chart, MOON, premise)
        case "dasha":
            yield from _of_dasha(chart, jd, premise)
        case "yoga":
            yield from _of_yoga(chart, premise)
        case "sade_sati":
            yield from _of_sade_sati(chart, jd)


def _of_graha(chart: Chart, premise: Premise) -> Iterator[Message]:
    graha, frame = premise.graha, VARGA_NAMES.get(premise.varga, 1)
    if premise.lord_of and chart.lagna is not None:
        lord = chart.lord(chart.lagna.step(premise.lord_of - 1))
        if graha not in (None, lord):
            yield msg(
                "Your {house} lord is {lord}, not {graha}.",
                house=ordinal(premise.lord_of),
                lord=the(lord),
                graha=graha and the(graha),
            )
        graha = graha or lord
    if graha is None or graha in unsettled(chart, frame):
        return
    wrong = [*_of_sign(chart, graha, frame, premise), *_of_house(chart, graha, frame, premise)]
    yield from wrong
    yield from _of_state(chart, graha, frame, premise, placed=bool(wrong))
    yield from _of_star(chart, graha, premise)
    signs, other = varga(chart, frame).signs, premise.beside
    if other and signs[other] is not signs[graha] and other not in unsettled(chart, frame):
        yield msg(
            "{graha} is not with {other}: they are in {sign} and {other_sign}.",
            graha=_yours(graha, frame),
            other=the(other),
            sign=signs[graha],
            other_sign=signs[other],
        )


def _yours(graha: Graha, frame: int) -> Message:
    return capital(in_varga(msg("your {graha}", graha=graha), frame))


def _tropical(chart: Chart, longitude: float) -> int:
    return sign_of(longitude + chart.positions.ayanamsa)


def _of_sign(chart: Chart, graha: Graha, frame: int, premise: Premise) -> Iterator[Message]:
    sign, said = varga(chart, frame).signs[graha], premise.sign
    if said is None or said is sign:
        return
    yield msg("{graha} is in {sign}, not {said}.", graha=_yours(graha, frame), sign=sign, said=said)
    if frame == 1 and _tropical(chart, chart.longitudes[graha]) == said:
        yield msg("It is in {sign} only in the Western, tropical zodiac.", sign=said)
    elif frame == 1 and chart.lagna is not None and varga(chart, 9).signs[graha] is said:
        yield msg("It is in {sign} in the navamsa.", sign=said)


def _of_house(chart: Chart, graha: Graha, frame: int, premise: Premise) -> Iterator[Message]:
    (lagna, signs), said = varga(chart, frame), premise.house
    if lagna is None or said in (None, house := house_from(lagna, signs[graha])):
        return
    assert said is not None
    yield msg(
        "{graha} is in the {house} house, not the {said}.",
        graha=_yours(graha, frame),
        house=ordinal(house),
        said=ordinal(said),
    )
    if frame != 1:
        return
    ninth, rising = varga(chart, 9), _tropical(chart, chart.positions.ascendant)
    if graha is not MOON and house_from(signs[MOON], signs[graha]) == said:
        yield msg("It is in the {house} only when counted from the Moon.", house=ordinal(said))
    elif ninth.lagna is not None and house_from(ninth.lagna, ninth.signs[graha]) == said:
        yield msg("It is in the {house} in the navamsa.", house=ordinal(said))
    elif house_from(rising, _tropical(chart, chart.longitudes[graha])) == said:
        yield msg("It is in the {house} only in the Western, tropical zodiac.", house=ordinal(said))


def _of_state(
    chart: Chart, graha: Graha, frame: int, premise: Premise, *, placed: bool
) -> Iterator[Message]:
    """Schools differ on the nodes' dignities, and many call the nodes always retrograde."""
    state, dated = premise.state, DatedChart(chart)
    if state not in PLAIN_STATES or graha.is_node:
        return
    try:
        if STATES[state](dated, graha, frame):
            return
        in_navamsa = frame == 1 and state in _OF_THE_SIGN and STATES[state](dated, graha, 9)
    except Unknown:
        if state not in _OF_THE_SIGN:
            return
        in_navamsa = False
    name, words = _yours(graha, frame), words_for(Keyword("state", state))
    if state in _OF_THE_SIGN and not placed:
        sign = varga(chart, frame).signs[graha]
        yield msg("{graha} is in {sign}, so it is not {state}.", graha=name, sign=sign, state=words)
    else:
        yield msg("{graha} is not {state}.", graha=name, state=words)
    if in_navamsa:
        yield msg("It is {state} only in the navamsa.", state=words)


def _of_lagna(chart: Chart, premise: Premise) -> Iterator[Message]:
    frame = VARGA_NAMES.get(premise.varga, 1)
    lagna, said = varga(chart, frame).lagna, premise.sign
    if lagna is None or said in (None, lagna):
        return
    yours = capital(in_varga(msg("your lagna"), frame))
    yield msg("{lagna} is {sign}, not {said}.", lagna=yours, sign=lagna, said=said)
    if frame == 1 and _tropical(chart, chart.positions.ascendant) == said:
        yield msg("{sign} rises only in the Western, tropical zodiac.", sign=said)
    elif frame == 1 and chart.signs[MOON] is said:
        yield msg("{sign} is your Moon sign.", sign=said)


def _of_moon_sign(chart: Chart, premise: Premise) -> Iterator[Message]:
    said, sign = premise.sign, chart.signs[MOON]
    if said is None or any(each.signs[MOON] is said for each in _possible(chart)):
        return
    yield msg("Your Moon sign is {sign}, not {said}.", sign=sign, said=said)
    if chart.lagna is said:
        yield msg("{sign} is your lagna.", sign=said)
    elif _tropical(chart, chart.longitudes[SUN]) == said:
        yield msg("{sign} is your Sun sign in the Western zodiac.", sign=said)
    elif _tropical(chart, chart.longitudes[MOON]) == said:
        yield msg("It is in {sign} only in the Western, tropical zodiac.", sign=said)


def _possible(chart: Chart) -> tuple[Chart, ...]:
    return (chart,) if chart.birth.has_time else (chart, *day_ends(chart))


def _of_star(chart: Chart, graha: Graha, premise: Premise) -> Iterator[Message]:
    stars = [nakshatra_of(each.longitudes[graha]) for each in _possible(chart)]
    if premise.star is None or premise.star in stars:
        return
    if graha is MOON:
        yield msg("Your birth star is {star}, not {said}.", star=stars[0], said=premise.star)
    else:
        name = _yours(graha, 1)
        yield msg("{graha} is in {sign}, not {said}.", graha=name, sign=stars[0], said=premise.star)


def _of_dasha(chart: Chart, jd: float, premise: Premise) -> Iterator[Message]:
    lords = running(vimshottari(chart), jd, 2)[-1].lords
    if chart.lagna is not None and premise.graha and premise.graha not in lords:
        yield msg(
            "You are in the {lords} period, not in a period of {graha}.",
            lords=dasha_lords(lords),
            graha=the(premise.graha),
        )


def _of_yoga(chart: Chart, premise: Premise) -> Iterator[Message]:
    rulebook, key = chart.rulebook, premise.yoga or ""
    for rules, read in ((rulebook.yogas.rules, yogas), (rulebook.doshas.rules, doshas)):
        if key not in rules or key in read(chart).unknown:
            continue
        finding, name = read(chart).get(key), rules[key].name
        if finding is None:
            yield msg("By the rule followed here, your chart does not have {name}.", name=name)
        elif finding.cancelled:
            yield msg("{name} forms in your chart, but it is cancelled.", name=name)


def _of_sade_sati(chart: Chart, jd: float) -> Iterator[Message]:
    saturn = sign_of(longitude_at(jd, SATURN, chart.rulebook.profile))
    houses = [house_from(each.signs[MOON], saturn) for each in _possible(chart)]
    if chart.rulebook.transits.sade_sati.phases.keys().isdisjoint(houses):
        yield msg(
            "You are not in Sade Sati: Saturn is passing the {house} from your Moon.",
            house=ordinal(houses[0]),
        )
