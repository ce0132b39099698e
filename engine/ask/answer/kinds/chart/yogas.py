"""The yogas and doshas that were named, a family of them, or the chart's chief ones."""

from collections.abc import Sequence

from horalens.engine.ask.answer.clauses import clauses_of
from horalens.engine.ask.answer.judging.standing import side_of, standing
from horalens.engine.ask.answer.judging.testimony import summary_of
from horalens.engine.ask.answer.kinds.chart import formation
from horalens.engine.ask.answer.kinds.chart.grahas import tell_when
from horalens.engine.ask.answer.kinds.chart.judgement import judge_graha
from horalens.engine.ask.answer.kinds.chart.mangal import read_mangal
from horalens.engine.ask.answer.kinds.chart.sheet import Sheet
from horalens.engine.ask.answer.kinds.chart.telling import periods_listed, place
from horalens.engine.ask.answer.kinds.chart.yoga_ranks import RankedYoga, formed_by, ranked_yogas
from horalens.engine.ask.answer.results import CLOSING, OPENING
from horalens.engine.ask.answer.rule_frequency import share
from horalens.engine.ask.answer.writing.factors import placement
from horalens.engine.canon.dated_chart import DatedChart
from horalens.engine.canon.findings import Finding, findings, holds
from horalens.engine.canon.supporting_facts import supporting_facts
from horalens.engine.canon.yogas import doshas, yogas
from horalens.engine.core.messages import Message, msg, term
from horalens.engine.core.words import joined, series, the
from horalens.engine.core.zodiac import KETU, RAHU, Graha
from horalens.engine.matching.mangal import RULE as MANGAL
from horalens.engine.rules.schema.canon import as_written
from horalens.engine.rules.schema.parts import Looser
from horalens.engine.rules.schema.yogas import Yoga
from horalens.engine.sensitivity.canon import STANDING_LABELS
from horalens.engine.wording.clauses import listed

_MOST_NAMED, _MOST_TOLD, _MOST_LISTED = 6, 3, 6


def read_yogas(sheet: Sheet) -> None:
    rulebook, named = sheet.chart.rulebook, sheet.named
    rules: dict[str, Yoga] = {**rulebook.yogas.rules, **rulebook.doshas.rules}
    taken = (premise.yoga for premise in sheet.query.premises if premise.yoga)
    keys = [key for key in dict.fromkeys((*named.yogas, *taken)) if key in rules][:_MOST_NAMED]
    sheet.title = msg("your doshas") if sheet.query.focus == "dosha" else msg("your yogas")
    for name in sheet.query.unexplained:
        said = msg(
            "I do not know “{name}”, so I cannot say whether you have it. Ask for your yogas or "
            "doshas, in case it is among them by another name.",
            name=name,
        )
        sheet.say(OPENING, said)
    if sheet.asks("naga_dosha"):
        _tell_nodes(sheet)
    if keys:
        _read_named(sheet, {key: rules[key] for key in keys})
    elif named.families:
        _read_families(sheet, rules)
    elif not sheet.draft.parts[OPENING]:
        (_read_doshas if sheet.query.focus == "dosha" else _read_ranked)(sheet)


def _read_named(sheet: Sheet, rules: dict[str, Yoga]) -> None:
    read, alone = findings(rules, sheet.chart), len(rules) == 1
    if alone:
        sheet.title = next(iter(rules.values())).name
    for key in sorted(rules, key=lambda key: read.get(key) is None):
        rule, finding = rules[key], read.get(key)
        if key == MANGAL:
            read_mangal(sheet, alone=alone)
        elif key in read.unknown:
            sheet.say(
                OPENING, msg("Whether you have {name} depends on the birth time.", name=rule.name)
            )
            sheet.say(key, formation.definition(sheet, rule))
        elif finding is None:
            _tell_absent(sheet, key, rule, alone=not (read.found or sheet.draft.parts[OPENING]))
        else:
            _tell_found(sheet, finding, alone=alone)
        if alone and key != MANGAL and key not in read.unknown:
            state = "absent" if finding is None else "cancelled" if finding.cancelled else "present"
            sheet.fields["headline"] = STANDING_LABELS[state]


def _tell_absent(sheet: Sheet, key: str, rule: Yoga, *, alone: bool) -> None:
    why = formation.lacking(sheet, rule)
    if why is None:
        said = msg("You do not have {name}: its conditions are not met.", name=rule.name)
    elif alone:
        said = msg("No, you do not have {name}, because {why}.", name=rule.name, why=why)
    else:
        said = msg("You do not have {name}, because {why}.", name=rule.name, why=why)
    sheet.say(OPENING, said, *formation.other_definition(sheet, key))
    if why is None or (alone and len(sheet.named.yogas) < 2):
        sheet.say(key, formation.definition(sheet, rule))
        sheet.say(key, *formation.whereabouts(sheet, rule))


def _tell_found(sheet: Sheet, finding: Finding, *, alone: bool) -> None:
    rule, key, grahas = finding.rule, finding.id, _grahas(finding)
    values = {"name": finding.name, "facts": formation.formed(sheet, finding)}
    if finding.cancelled:
        said = msg("{name} is cancelled in your chart. It forms because {facts}.").fill(**values)
        sheet.say(OPENING, said, formation.cancelled(sheet, finding))
        return
    said = msg("Yes, you have {name}: {facts}.") if alone else msg("You have {name}: {facts}.")
    sheet.say(OPENING, formation.claimed(sheet, finding, said.fill(**values)))
    if alone and (rule_words := formation.definition(sheet, rule)):
        sheet.say(key, rule_words)
    elif gives := formation.gives(sheet, rule):
        said = msg("{name} is linked with {says} ({source}).")
        sheet.say(
            key, said.fill(name=finding.name, says=gives, source=sheet.draft.cite(rule.source))
        )
    sheet.say(key, _commonness(sheet, finding))
    for graha in grahas if alone and len(grahas) <= 2 else ():
        where = placement(sheet.draft, standing(sheet.frame, graha))
        sheet.say(key, msg("{graha} is {place}.", graha=the(graha), place=where))
    sheet.say(key, _degree(sheet, finding, grahas))
    if grahas and formation.sayable(sheet, rule):
        sheet.subject = min(
            grahas, key=lambda g: (not g.is_node, judge_graha(sheet.chart, g).points)
        )
        when = (
            msg("{name} is felt mainly in {periods}.")
            if rule.tone == "unfavourable"
            else msg("{name} gives its results chiefly in {periods}.")
        )
        tell_when(sheet, list(grahas), when, name=finding.name)


def _grahas(finding: Finding) -> tuple[Graha, ...]:
    """A shape that is counted from the nodes belongs to them."""
    named = summary_of(finding.rule.when).grahas
    return formed_by(finding) or (named if named == (RAHU, KETU) else ())


def _degree(sheet: Sheet, finding: Finding, grahas: Sequence[Graha]) -> Message | None:
    """A yoga gives as much as its grahas can, and a dosha harms less when they stand well."""
    if finding.rule.tone == "unfavourable" and not formation.sayable(sheet, finding.rule):
        return msg("It has no bearing on your life now, and is no cause for worry.")
    if not grahas:
        is_dosha = finding.rule.tone == "unfavourable"
        return msg("It is one factor among many, and no cause for worry.") if is_dosha else None
    mean = sum(judge_graha(sheet.chart, graha).points for graha in grahas) / len(grahas)
    side = side_of(mean, sheet.rules.leans.favourable_from)
    if finding.rule.tone == "unfavourable":
        templates = (
            msg("With {grahas} in fair condition, it is moderate, and one factor among many."),
            msg("With {grahas} in good condition, it is mild in your chart."),
            msg(
                "With {grahas} under strain it deserves attention, but it is one factor among many."
            ),
        )
    else:
        templates = (
            msg("With {grahas} in middling condition, expect a moderate share of that."),
            msg("With {grahas} in good condition, it can give its results in good measure."),
            msg("With {grahas} under strain on the whole, expect only a modest share of that."),
        )
    sentence = templates[side].fill(grahas=joined(map(the, grahas)))
    return sheet.draft.claim(sentence, sheet.rules.grahas, map(sheet.frame.seat, grahas), side)


def _commonness(sheet: Sheet, finding: Finding) -> Message | None:
    if share(finding.rule.when, sheet.chart.rulebook) <= sheet.rules.yoga_ranks.commonest:
        return None
    return msg("It is a common one, so what counts is the state of its grahas.")


def _tell_nodes(sheet: Sheet) -> None:
    sheet.subject = RAHU
    said = msg(
        "Naga dosha has no agreed rule, so I do not pronounce on it; it is usually judged from "
        "the nodes, and your Rahu is {rahu}, with Ketu {ketu}.",
        rahu=place(sheet, RAHU),
        ketu=place(sheet, KETU),
    )
    sheet.say(OPENING, said)


def _read_families(sheet: Sheet, rules: dict[str, Yoga]) -> None:
    ranked, read = (
        ranked_yogas(sheet.chart, sheet.asked.on),
        (yogas(sheet.chart), doshas(sheet.chart)),
    )
    for family in sheet.named.families[:2]:
        kin = {key: rule for key, rule in rules.items() if as_written(rule.family) == family}
        if not kin:
            continue
        label, held = next(iter(kin.values())).family, [y for y in ranked if y.finding.id in kin]
        flaws = [finding for finding in read[1].active if finding.id in kin]
        if held or flaws:
            names = [finding.name for finding in (*(y.finding for y in held), *flaws)]
            said = msg("Yes, you have {names}.", names=joined(names))
            if len(names) > _MOST_TOLD:
                said = msg("Yes, you have several, and the chief are {names}.")
                said = said.fill(names=joined(names[:_MOST_TOLD]))
        elif any(key in each.unknown for each in read for key in kin):
            said = msg("The {family} yogas cannot be checked without a birth time.", family=label)
        else:
            said = msg("No, none of the {family} yogas is formed in your chart.", family=label)
            if _looser(sheet, family):
                said = msg(
                    "Yes, in the everyday sense, though not by the stricter classical rules."
                )
        sheet.say(OPENING, said)
        if not (held or flaws) and sheet.frame.timed:
            _tell_nearest(sheet, family)
        _tell_ranked(sheet, held)
        for finding in flaws[:2]:
            _tell_dosha(sheet, finding)
    if not sheet.draft.parts[OPENING]:
        _read_ranked(sheet)


def _looser(sheet: Sheet, family: str) -> Looser | None:
    """A wider rule for a family, if it holds."""
    looser = sheet.rules.other_definitions.families.get(family)
    return looser if looser and holds(looser.when, DatedChart(sheet.chart)) is True else None


def _tell_nearest(sheet: Sheet, family: str) -> None:
    """A wider rule that holds; or else what the family is."""
    if looser := _looser(sheet, family):
        facts = supporting_facts(looser.when, DatedChart(sheet.chart))
        said = msg("{facts}.", facts=listed(clauses_of(facts)[:1]))
        rule = sheet.rules.other_definitions
        claim = sheet.draft.claim(said, rule, facts, 1, statement=looser.statement)
        sheet.say(OPENING, looser.statement, claim)
        grahas = sorted(facts[0].grahas)
        tell_when(sheet, grahas, msg("The combination shows most in their periods: {periods}."))
        return
    sheet.say("family", sheet.chart.rulebook.glossary.families.get(family))


def good_yogas(sheet: Sheet) -> list[RankedYoga]:
    ranked = ranked_yogas(sheet.chart, sheet.asked.on)
    return [
        yoga
        for yoga in ranked
        if yoga.finding.rule.tone != "unfavourable"
        and any(e.tone == "favourable" for e in formation.sayable(sheet, yoga.finding.rule))
    ]


def _read_ranked(sheet: Sheet) -> None:
    good = good_yogas(sheet)
    if sheet.query.follow_up == "more":
        good = [yoga for yoga in good if yoga.finding.id not in sheet.heard]
    if not sheet.frame.timed:
        sheet.say(
            CLOSING, msg("Most yogas rest on the lagna, and need a birth time to be checked.")
        )
    if not good:
        sheet.say(OPENING, msg("No favourable yoga of note can be found in your chart."))
        return
    names = [yoga.finding.name for yoga in good[:_MOST_TOLD]]
    said = msg("Your strongest yoga is {best}, followed by {others}.")
    if len(names) == 1:
        said = msg("Your one favourable yoga of note is {best}.")
    sheet.say(OPENING, said.fill(best=names[0], others=joined(names[1:])))
    _tell_ranked(sheet, good)
    rows = (
        (
            yoga.finding.name,
            series(yoga.grahas) or None,
            formation.gives(sheet, yoga.finding.rule),
        )
        for yoga in good[:_MOST_LISTED]
    )
    columns = (term("column", "Yoga"), msg("Formed by"), msg("Gives"))
    sheet.table(msg("Your chief yogas, strongest first"), columns, rows)


def _tell_ranked(sheet: Sheet, ranked: Sequence[RankedYoga]) -> None:
    timed: dict[object, str] = {}
    for yoga in ranked[:_MOST_TOLD]:
        finding = yoga.finding
        sheet.draft.steps += yoga.steps
        sheet.subject = sheet.subject or next(iter(yoga.grahas), None)
        sheet.say(finding.id, described(sheet, finding))
        if yoga is ranked[0]:
            sheet.say(finding.id, _degree(sheet, finding, yoga.grahas))
        if yoga.periods:
            periods = periods_listed(sheet, yoga.periods)
            said = msg("It shows most in {periods}.", periods=periods)
            if periods in timed:
                said = msg("It shares the periods of {name}.", name=timed[periods])
            timed.setdefault(periods, finding.name)
            sheet.say(finding.id, said)


def described(sheet: Sheet, finding: Finding) -> Message:
    gives = formation.gives(sheet, finding.rule)
    said = (
        msg("{name} is linked with {says} ({source}). You have it because {facts}.")
        if gives
        else msg("You have {name} because {facts} ({source}).")
    ).fill(
        name=finding.name,
        facts=formation.formed(sheet, finding),
        says=gives,
        source=sheet.draft.cite(finding.rule.source),
    )
    return formation.claimed(sheet, finding, said)


def _tell_dosha(sheet: Sheet, finding: Finding) -> None:
    grahas = _grahas(finding)
    sheet.subject = sheet.subject or min(grahas, key=lambda g: not g.is_node, default=None)
    sheet.say(finding.id, described(sheet, finding), _degree(sheet, finding, grahas))


def _read_doshas(sheet: Sheet) -> None:
    read, rules = doshas(sheet.chart), sheet.chart.rulebook.doshas.rules
    active = sorted(read.active, key=lambda finding: -rules[finding.id].weight)
    if active:
        said = msg("Of the recognised doshas, your chart has {names}.")
    else:
        said = msg("None of the recognised doshas is in force in your chart.")
    sheet.say(OPENING, said.fill(names=joined(finding.name for finding in active)))
    heaviest = sorted(rules, key=lambda key: -rules[key].weight)
    known = (key for key in heaviest if key not in read.unknown and read.get(key) is None)
    if absent := [rules[k].name for k in known if k in sheet.rules.other_definitions.feared]:
        sheet.say(OPENING, msg("You do not have {names}.", names=joined(absent, "or")))
    for finding in active[:_MOST_TOLD]:
        _tell_dosha(sheet, finding)
    for finding in (each for each in read.found if each.cancelled):
        said = msg("{name} forms, but is cancelled.", name=finding.name)
        sheet.say("cancelled", said, formation.cancelled(sheet, finding))
    if read.unknown:
        said = msg("Those that rest on the lagna, Mangal dosha among them, need a birth time.")
        sheet.say(CLOSING, said)
