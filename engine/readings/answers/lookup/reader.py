"""What a word means, or what the texts say. A chart only adds how that stands in it."""

import datetime as dt

from horalens.engine.ask.answer.asked import Asked
from horalens.engine.ask.answer.results import CLOSING, OPENING, Reading
from horalens.engine.ask.query.query import Query
from horalens.engine.core.messages import msg
from horalens.engine.core.words import capital, joined, ordinal, the
from horalens.engine.readings.answers.lookup import in_chart, seeking
from horalens.engine.readings.answers.lookup.definitions import Definition, Said, definitions
from horalens.engine.readings.answers.lookup.texts import (
    MOST_RULES,
    Shelf,
    is_sayable,
    sayable_effects,
)
from horalens.engine.readings.answers.telling import Telling
from horalens.engine.rules.rulebook import Rulebook
from horalens.engine.rules.schema.canon import CanonRule
from horalens.engine.vedic.chart import Chart

_MOST_THINGS = 4
_MOST_CANCELLATIONS = 5
_PURE_FORM = msg(
    "A verse gives one factor by itself; in a real chart the sign, the aspects and the strength "
    "of the graha modify it."
)


def answer_lookup(asked: Asked) -> Reading:
    return read_lookup(asked.query, asked.chart.rulebook, asked.on, asked.chart)


def read_lookup(
    query: Query, rulebook: Rulebook, on: dt.date, chart: Chart | None = None
) -> Reading:
    lookup = _Lookup(query, rulebook, on, chart)
    if query.focus == "text":
        lookup.tell_texts()
    else:
        lookup.tell_terms()
    return lookup.told.reading()


class _Lookup:
    def __init__(self, query: Query, rulebook: Rulebook, on: dt.date, chart: Chart | None) -> None:
        self.query, self.rulebook, self.on, self.chart = query, rulebook, on, chart
        self.told = Telling(
            query, on, msg("what the texts say") if query.focus == "text" else msg("what it means")
        )
        self.shelf = Shelf(self.told, rulebook)
        canon = rulebook.yogas.rules | rulebook.doshas.rules
        names = (*query.named.yogas, *(each.yoga for each in query.premises if each.yoga))
        self.yogas: dict[str, CanonRule] = {name: canon[name] for name in names if name in canon}
        key = (query.agent or "").rpartition(".")[0]
        self.topic = key if key in rulebook.topics.topics else None

    def tell_terms(self) -> None:
        found = definitions(self.query.named, self.rulebook)
        is_of_topic = (
            self.topic
            and not self.yogas
            and all(d.name in ("karaka", "house", "lord") for d in found)
        )
        if is_of_topic:
            self._tell_significators(OPENING)
            return
        self._tell_yogas()
        found = found or ([] if self.yogas else self._broadly())
        if not (found or self.yogas):
            self._tell_unknown()
        self._define(found, first=not self.yogas)

    def _broadly(self) -> list[Definition]:
        """Books and the broadest words, which are defined only when nothing else is named."""
        glossary, named = self.rulebook.glossary, self.query.named
        self.shelf.tell_lacking()
        texts = [glossary.texts[name] for name in named.texts if name in glossary.texts]
        words = [glossary.terms[name] for name in named.terms if name in glossary.terms]
        if self.query.unexplained and not texts:
            return []
        return [Definition("broad", None, (Said(text, glossary),)) for text in texts or words]

    def _tell_unknown(self) -> None:
        if self.shelf.lacking:
            return
        words = joined(msg("“{word}”", word=word) for word in self.query.unexplained[:_MOST_THINGS])
        self.told.say(
            OPENING,
            msg("The glossary has no entry for {words}.", words=words)
            if words
            else msg("I could not tell which term you mean, or it is not in the glossary."),
            msg("Try another spelling, or its English or Sanskrit name."),
        )

    def _define(self, found: list[Definition], *, first: bool) -> None:
        for at, defined in enumerate(found[:_MOST_THINGS]):
            part = OPENING if first and not at else f"term {at}"
            for text, rule in defined.said:
                self.told.claim(part, text, rule.step("", text))
            if self.chart and (standing := in_chart.standing_of(defined, self.chart, self.on)):
                self.told.say(part, standing)

    def _tell_yogas(self) -> None:
        for at, (name, rule) in enumerate(list(self.yogas.items())[:_MOST_THINGS]):
            part = f"yoga {at}" if at else OPENING
            formed = self.rulebook.glossary.formed.get(name, rule.when.text)
            words = rule.statement if is_sayable(rule) else formed
            said = msg(
                "{name} ({source}): {words}", name=rule.name, source=rule.source, words=words
            )
            self.told.cite(part, said, name, rule, words)
            if not is_sayable(rule) and (effects := sayable_effects(rule)):
                self.told.say(part, msg("It is held to point to {effects}.", effects=effects))
            cancellations = list(rule.cancellations.values())[:_MOST_CANCELLATIONS]
            if cancellations and rule.tone == "unfavourable":
                self.told.say(
                    part,
                    msg("It is cancelled in any of the following cases."),
                    *(each.statement for each in cancellations),
                )
            if self.chart:
                self.told.say(part, in_chart.rule_standing(name, rule, self.chart))

    def _tell_significators(self, part: str) -> None:
        assert self.topic is not None
        topics = self.rulebook.topics
        topic = topics.topics[self.topic]
        says = (
            msg("{matter} is read from the {houses} house and its lord, with {karakas} as karaka.")
            if topic.houses
            else msg("{matter} is read from {karakas}.")
        )
        said = says.fill(
            matter=capital(topic.title),
            houses=ordinal(topic.houses[0]) if topic.houses else None,
            karakas=joined(map(the, topic.karakas)),
        )
        self.told.claim(part, said, topics.step("", said))
        if others := topic.houses[1:]:
            self.told.say(
                part, msg("It is supported by the {houses}.", houses=joined(map(ordinal, others)))
            )

    def tell_texts(self) -> None:
        told, shelf, named = self.told, self.shelf, self.query.named
        shelf.tell_lacking()
        if self.query.system == "bazi":
            if not shelf.lacking:
                told.say(
                    OPENING,
                    msg(
                        "Horalens has no verses from the Chinese classics, so it cannot quote them."
                    ),
                )
            self._tell_common_practice()
        elif self.yogas:
            for rule in self.yogas.values():
                shelf.tell_source(rule)
            self._tell_yogas()
        elif sought := seeking.sought_by(self.query, self.rulebook)[:_MOST_THINGS]:
            self._tell_sought(sought)
        elif point := seeking.mentioning(self.query, self.rulebook):
            self._define(definitions(named, self.rulebook)[:1], first=True)
            shelf.tell_rules("rules", point, seeking.rules_on(point, self.rulebook))
        elif named.families:
            for family in named.families[:1]:
                members = {
                    k for k, rule in self.rulebook.yogas.rules.items() if rule.family == family
                }
                found = [entry for entry in seeking.entries(self.rulebook) if entry.id in members]
                told.say(OPENING, self.rulebook.glossary.families.get(family))
                shelf.tell_rules("rules", seeking.Sought(msg("these yogas"), ()), found)
        elif self.topic:
            found = seeking.rules_of_topic(
                self.topic, self.rulebook, dated=self.query.aspect == "when"
            )
            self._tell_significators(OPENING)
            title = self.rulebook.topics.topics[self.topic].title
            shelf.tell_rules("rules", seeking.Sought(title, ()), found)
        else:
            self._tell_tables()

    def _tell_tables(self) -> None:
        """With no rule to quote: the verses behind the rulebook's own tables, if it has some."""
        found = definitions(self.query.named, self.rulebook)
        sources = [said.rule.source for each in found if each.kind != "graha" for said in each.said]
        if cited := [source for source in dict.fromkeys(sources) if source.citation]:
            self.told.say(
                OPENING,
                msg("The rule on this is in {sources}.", sources=joined(cited)),
            )
            self._define(found, first=True)
            return
        if not self.shelf.lacking:
            self.told.say(
                OPENING,
                msg(
                    "Horalens has no verse filed under that: it can quote the classics on a "
                    "placement, a yoga, a dasha, a transit or a matter of life."
                ),
            )
        self._tell_common_practice()

    def _tell_sought(self, sought: list[seeking.Sought]) -> None:
        if "sade_sati" in self.query.named.terms:
            self.told.say(
                OPENING,
                msg(
                    "Sade Sati is a later name: the classics that Horalens draws on speak of "
                    "Saturn's transit one sign at a time."
                ),
            )
        for at, each in enumerate(sought):
            part = f"placement {at}" if at else OPENING
            found = seeking.rules_on(each, self.rulebook)
            self.shelf.tell_rules(part, each, found, max(1, MOST_RULES // len(sought)))
            if self.chart and each.premise:
                self.told.say(
                    CLOSING if len(sought) == 1 else part,
                    in_chart.placement_standing(each.premise, self.chart),
                )
        if self.shelf.has_quoted:
            self.told.disclaimers.append(_PURE_FORM)

    def _tell_common_practice(self) -> None:
        if found := definitions(self.query.named, self.rulebook):
            self.told.say("term 0", msg("In common practice it is understood like this."))
            self._define(found, first=False)
