"""Questions that ask for a fact of the birth chart."""

import re

from horalens.engine.ask.answer.claims import (
    Admit,
    Candidate,
    Relevance,
    distinct,
    gather,
    is_natal,
    matters_of,
    summary_of,
)
from horalens.engine.ask.answer.draft import Draft
from horalens.engine.ask.answer.evidence import condition, placed, seat
from horalens.engine.ask.answer.kinds.lookup_answers import look_up, tell_finer
from horalens.engine.ask.answer.rule_choice import choose
from horalens.engine.ask.answer.rule_frequency import share
from horalens.engine.ask.answer.rule_sentences import clause_of, tell, tell_cancelled
from horalens.engine.ask.answer.timing import tell_running
from horalens.engine.canon.dated_chart import DatedChart
from horalens.engine.canon.facts import Fact
from horalens.engine.canon.findings import Finding, findings
from horalens.engine.canon.supporting_facts import supporting_facts
from horalens.engine.canon.yogas import doshas, yogas
from horalens.engine.core.domains import MATTERS
from horalens.engine.core.facts import LAGNA, Body
from horalens.engine.core.messages import written
from horalens.engine.core.words import joined, lowered, percent, the
from horalens.engine.core.zodiac import (
    MOON,
    SEVEN_GRAHAS,
    Graha,
    nakshatra_of,
)
from horalens.engine.language.sounds import sound
from horalens.engine.language.tokeniser import words_of
from horalens.engine.rules.schema.canon import as_written
from horalens.engine.vedic.placements import Placement, placements
from horalens.engine.vedic.strength.shadbala import shadbala
from horalens.engine.vedic.untimed import day_ends

_MOST_NAMED = 4
_SHORT_NAME = 7


def _tell_rules(draft: Draft, *abouts: Admit, any_matter: bool = False) -> None:
    """The rules on the fact asked about, the closest kind first; if too few, the topic's others."""
    rule, matters = draft.method.claims, matters_of(draft)
    if any_matter:
        personal = [matter for matter in MATTERS if matter.startswith("personality.")]
        matters = dict.fromkeys(
            [*personal, *rule.outlook, "education.intelligence"], rule.matter[1]
        )
        matters |= dict.fromkeys(draft.agent.matters, rule.matter[0])
    found: dict[str, Candidate] = {}
    for about, weight in zip(abouts, rule.matter, strict=False):
        scaled = {matter: weight**2 * worth for matter, worth in matters.items()}
        found = {
            c.finding.id: c for c in gather(draft, scaled, about) if c.relevance is Relevance.POINT
        } | found
    if distinct(found.values()) < rule.fewest:
        rest = gather(draft, matters_of(draft), is_natal)
        found = {candidate.finding.id: candidate.in_background() for candidate in rest} | found
    tell(draft, choose(draft, list(found.values()), 0))


def _about(graha: Graha) -> Admit:
    return lambda f: is_natal(f) and any(fact.body is graha for fact in f.facts[:1])


def _tell_condition(draft: Draft, graha: Graha, table: str = "nature") -> None:
    points, notable = condition(draft, graha), draft.method.lean.notable
    level = "good" if points >= notable else "poor" if points <= -notable else "even"
    description = draft.signifies(table, graha)
    draft.say("claim", f"condition.{level}", graha=the(graha), description=description)
    if draft.agent.aspect == "how":
        draft.say("claim", "graha.counsel", counsel=draft.signifies("counsel", graha))


def read_lookup(draft: Draft) -> None:
    grahas = list(dict.fromkeys(look_up(draft)))
    _tell_rules(draft, *map(_about, grahas), any_matter=True)


def read_lagna(draft: Draft) -> None:
    tell_finer(draft)
    lagna, lord = placements(draft.chart)["Lagna"], draft.lord(1)
    if not isinstance(lagna, Placement):
        draft.say("claim", "lagna.unknown")
        read_moon_sign(draft)
        return
    draft.note(Fact(LAGNA, "placed", lagna.sign, house=1))
    draft.lord_of(1)
    of_lord = draft.apart(placed(draft, lord))
    draft.say("claim", "lagna", sign=lagna.sign, star=lagna.nakshatra, **of_lord)
    _tell_condition(draft, lord)
    _tell_rules(
        draft,
        lambda f: is_natal(f) and any(fact.body == "Lagna" for fact in f.facts[:1]),
        lambda f: is_natal(f) and summary_of(f.rule.when).houses[:1] == (1,),
        any_matter=True,
    )


def read_moon_sign(draft: Draft) -> None:
    sign = draft.chart.signs[MOON]
    draft.say("claim", "moon_sign", sign=sign, lord=the(draft.chart.lord(sign)))
    draft.say("strength", "placed", clause=placed(draft, MOON))
    if draft.agent.aspect == "what":
        lord = draft.chart.lord(sign)
        draft.say("claim", "graha.nature", description=draft.signifies("nature", lord))
    else:
        _tell_condition(draft, MOON)
    _tell_rules(
        draft, lambda f: f.rule.when.text == f"Moon in {sign}", _about(MOON), any_matter=True
    )


def read_nakshatra(draft: Draft) -> None:
    moon = placements(draft.chart)["Moon"]
    assert isinstance(moon, Placement)
    draft.note(seat(draft, MOON), Fact(Body(MOON), "in_star", moon.nakshatra))
    draft.say(
        "claim",
        "nakshatra" if draft.timed else "nakshatra.untimed",
        star=moon.nakshatra,
        pada=moon.pada,
        sign=moon.sign,
        lord=the(moon.nakshatra_lord),
        deity=written(moon.deity),
        gana=written(moon.gana, "gana"),
    )
    first, last = (nakshatra_of(chart.longitudes[MOON]) for chart in day_ends(draft.chart))
    if not draft.timed and first is not last:
        draft.say("claim", "nakshatra.unsettled", first=first, last=last)
    _tell_condition(draft, moon.nakshatra_lord)
    _tell_rules(
        draft,
        lambda f: is_natal(f) and "nakshatras" in summary_of(f.rule.when).quantities,
        _about(MOON),
        any_matter=True,
    )


def named_yogas(draft: Draft) -> list[str]:
    """The yogas and doshas that the question names, the longest name first."""
    rulebook, words = draft.chart.rulebook, words_of(draft.asked.question)
    runs = {
        sound("".join(words[at : at + length])).removesuffix("a")
        for at, word in enumerate(words)
        for length in (1, 2, 3)
        # A short name may be an ordinary word, unless "yoga" or "dosha" follows it.
        if length > 1
        or len(word) > _SHORT_NAME
        or sound("".join(words[at + 1 : at + 2])).startswith(("yog", "dos"))
    }
    names = {
        key: sound(re.sub(r" (yoga|dosha)$|\W", "", as_written(rule.name).lower())).removesuffix(
            "a"
        )
        for key, rule in (rulebook.yogas.rules | rulebook.doshas.rules).items()
    }
    spelt = {
        k for k, said in draft.method.claims.spellings.items() if said.search(draft.asked.question)
    }
    named = (key for key in names if names[key] in runs or key in spelt)
    return sorted(named, key=lambda key: -len(names[key]))


def named_doshas(draft: Draft) -> list[str]:
    return [key for key in named_yogas(draft) if key in draft.chart.rulebook.doshas.rules]


def tell_named(draft: Draft, key: str) -> Finding | None:
    """Whether one yoga or dosha is present, cancelled, absent or unknown."""
    rule = draft.asked.rules[key]
    read = findings({key: rule}, draft.chart)
    finding = read.get(key)
    draft.told.rules.add(key)
    if finding is None and read.unknown:
        draft.say("claim", "named.unknown", name=rule.name)
    elif finding is None:
        why_not = supporting_facts(rule.when, DatedChart(draft.chart, draft.on))
        draft.note(*why_not)
        if len(why_not) == 1:
            draft.say("claim", "named.absent.why", name=rule.name, facts=clause_of(draft, why_not))
        else:
            draft.say("claim", "named.absent", name=rule.name)
    elif finding.cancelled:
        facts = clause_of(draft, finding.facts)
        tell_cancelled(draft, "claim", "named.cancelled", finding, facts=facts)
    else:
        draft.say(
            "claim",
            "named.present",
            name=rule.name,
            facts=clause_of(draft, finding.facts),
        )
    return finding


def read_yogas(draft: Draft) -> None:
    chart, question, named = draft.chart, draft.asked.question, named_yogas(draft)[:1]
    if named_doshas(draft) or (not named and draft.method.claims.any_dosha.search(question)):
        _read_doshas(draft)
        return
    for key in named:
        tell_named(draft, key)
    good = [finding for finding in yogas(chart).active if finding.rule.tone != "unfavourable"]
    good.sort(key=lambda finding: share(finding.rule.when, chart.rulebook))
    for family, asked_for in draft.method.claims.families.items():
        if not named and asked_for.search(question):
            rules = chart.rulebook.yogas.rules
            kin = [f.name for f in good if as_written(rules[f.id].family) == family]
            key = "yogas.family" if kin else "yogas.no_family"
            draft.say(
                "claim", key, family=lowered(written(family)), names=joined(kin[:_MOST_NAMED])
            )
    names = joined(finding.name for finding in good[:_MOST_NAMED])
    key = "some" if len(good) > _MOST_NAMED else "few" if good else "none"
    part = "strength" if draft.parts["claim"] else "claim"
    draft.say(part, f"yogas.{key}", count=len(good), names=names)
    if flawed := [finding.name for finding in doshas(chart).active]:
        draft.say("strength", "yogas.doshas", names=joined(flawed))
    if draft.agent.aspect in ("when", "why", "how"):
        draft.say("claim", "yogas.when")
        tell_running(draft)
    _tell_rules(
        draft,
        lambda f: f.id in named or f in good[:_MOST_NAMED],
        lambda f: f.id in chart.rulebook.yogas.rules,
        any_matter=True,
    )


def _read_doshas(draft: Draft) -> None:
    """Those that the question names, and then the rest. Good yogas follow as a counterweight."""
    named, active = named_doshas(draft)[:_MOST_NAMED], doshas(draft.chart).active
    present = [f for key in named if (f := tell_named(draft, key)) and not f.cancelled]
    if present:
        draft.say("claim", "dosha.calm")
        _tell_observance(draft, present[0])
    if others := joined(finding.name for finding in active if finding.id not in named):
        draft.say("claim", "doshas.others" if named else "doshas.some", names=others)
    elif not named:
        draft.say("claim", "doshas.none")
    told = [finding.id for finding in (present if named else active)]
    good = [f.id for f in yogas(draft.chart).active if f.rule.tone == "favourable"]
    matters = dict.fromkeys(MATTERS, 1.0)
    found = gather(draft, matters, lambda f: f.id in told or f.id in good)
    found = [c if c.finding.id in told else c.in_background() for c in found]
    tell(draft, choose(draft, found, 0))


def _tell_observance(draft: Draft, dosha: Finding) -> None:
    """For the node that forms a dosha, or else its first graha."""
    grahas = [graha for graha in Graha if str(graha) in dosha.rule.when.text]
    for graha in sorted(grahas, key=lambda graha: not graha.is_node)[:1]:
        remedy = draft.signifies("remedies.worship", graha)
        draft.say("claim", "how.remedy", graha=the(graha), remedy=remedy)


def read_dosha(draft: Draft) -> None:
    """The dosha that the topic names, beside what else the chart says of the matter."""
    asked_of_any = draft.method.claims.any_dosha.search(draft.asked.question)
    if asked_of_any and set(named_doshas(draft)).isdisjoint(draft.agent.yogas):
        _read_doshas(draft)
        return
    for key in draft.agent.yogas[:1]:
        finding = tell_named(draft, key)
        if finding and not finding.cancelled:
            draft.say("claim", "dosha.common")
            graha = draft.agent.karakas[0]
            if draft.agent.aspect == "when":
                draft.say("claim", "dosha.when", graha=the(graha))
            if draft.agent.aspect in ("what", "how"):
                _tell_observance(draft, finding)
        elif finding:
            draft.say("claim", "dosha.cancelled")
        else:
            draft.say("claim", "placed", clause=placed(draft, draft.agent.karakas[0]))
    _tell_rules(draft, lambda f: f.id in draft.agent.yogas, _about(draft.agent.karakas[0]))


def read_ruling_planet(draft: Draft) -> None:
    tell_finer(draft)
    for graha in (asked := draft.named_grahas()[:1]):
        draft.say("claim", "placed", clause=placed(draft, graha))
        _tell_condition(draft, graha)
    ratios = {graha: shadbala(draft.chart).ratio(graha) for graha in SEVEN_GRAHAS}
    known = {graha: ratio for graha, ratio in ratios.items() if isinstance(ratio, float)}
    points = known or {graha: condition(draft, graha) for graha in SEVEN_GRAHAS}
    worst, *_, best = sorted(points, key=points.__getitem__)
    draft.say(
        "claim",
        "ruling_planet" if known else "ruling_planet.untimed",
        best=the(best),
        worst=the(worst),
        most=percent(points[best]),
        least=percent(points[worst]),
    )
    draft.say("claim", "ruling_planet.lord", role=draft.lord_of(1), lord=the(draft.lord(1)))
    if draft.agent.aspect == "how" and not asked:
        counsel = draft.signifies("counsel", worst)
        draft.say("claim", "period_verdict.advice", graha=the(worst), counsel=counsel)
    _tell_rules(draft, _about(asked[0] if asked else best), any_matter=True)
