"""What the classics say, in the corpus's words and with their verses."""

from collections.abc import Sequence
from itertools import zip_longest

from horalens.engine.ask.answer.results import OPENING
from horalens.engine.core.messages import Message, msg, written
from horalens.engine.core.trace import TEXT_TITLES
from horalens.engine.core.words import joined, series
from horalens.engine.readings.answers.lookup.seeking import Entry, Sought
from horalens.engine.readings.answers.telling import Telling
from horalens.engine.rules.rulebook import Rulebook
from horalens.engine.rules.schema.canon import CanonRule

MOST_RULES = 5
_MOST_QUALIFIED = 4
_MOST_OTHERS = 2


class Shelf:
    """The books that a question names: those that the corpus draws on, and those that it lacks."""

    def __init__(self, told: Telling, rulebook: Rulebook) -> None:
        self.told = told
        self._quoted: set[str] = set()
        names = told.query.named.texts
        self.held = [name for name in names if name in TEXT_TITLES]
        others = rulebook.glossary.other_texts
        self.lacking = [others[name] for name in names if name in others]

    @property
    def has_quoted(self) -> bool:
        return bool(self._quoted)

    def tell_lacking(self) -> None:
        if self.lacking:
            said = msg(
                "Horalens has no rules from the {texts}, so it cannot say what is written there.",
                texts=joined(self.lacking, "or"),
            )
            self.told.say(OPENING, said)

    def tell_rules(
        self, part: str, sought: Sought, found: Sequence[Entry], most: int = MOST_RULES
    ) -> None:
        """The books asked for come first, and others only where those say nothing plain."""
        told, label, needs = self.told, sought.label, len(sought.needs)
        sayable = [entry for entry in found if _words(entry, needs)]
        own = [entry for entry in sayable if entry.text in self.held]
        for name in self.held:
            if not any(entry.text == name for entry in own):
                says = (
                    msg(
                        "What {text} gives for {subject} is of a kind that Horalens does not "
                        "repeat."
                    )
                    if any(entry.text == name for entry in found)
                    else msg(
                        "Horalens has no rule from {text} on {subject}; it holds only part of "
                        "that book."
                    )
                )
                told.say(part, says.fill(text=title(name), subject=label))
        cited = own or [entry for entry in sayable if entry.text]
        if not cited and not self.held:
            told.say(
                part,
                msg(
                    "Horalens has no verse on {subject} from the classics that it draws on.",
                    subject=label,
                ),
            )
        plain = [entry for entry in cited or sayable if entry.tests <= needs]
        if cited and not plain and "dasha" in sought.settings:
            told.say(
                part,
                msg(
                    "What {subject} gives depends on how its lord stands in the chart.",
                    subject=label,
                ),
            )
        elif needs and cited and not plain:
            says = (
                msg(
                    "In {texts}, as Horalens holds it, {subject} comes only with further "
                    "conditions."
                )
                if own
                else msg(
                    "In the classics that Horalens holds, {subject} comes only with further "
                    "conditions."
                )
            )
            texts = joined(dict.fromkeys(title(entry.text) for entry in own if entry.text))
            told.say(part, says.fill(texts=texts, subject=label))
        self._quote(
            part, sought, plain or cited, most if plain or not needs else min(most, _MOST_QUALIFIED)
        )
        if own and needs and not plain and "dasha" not in sought.settings:
            self._quote(
                f"{part} others", sought, [e for e in sayable if e.tests <= needs], _MOST_OTHERS
            )

    def _quote(self, part: str, sought: Sought, found: Sequence[Entry], most: int) -> None:
        for entry in _in_turn(found)[:most]:
            if entry.id in self._quoted:
                continue
            self._quoted.add(entry.id)
            words = _words(entry, len(sought.needs)) or ""
            if entry.text is None:
                says = msg("Later practice calls it {name}: {words}")
            elif is_sayable(entry.rule):
                says = msg("{source} says: {words}")
            else:
                says = msg("For {subject}, {source} gives {words}.")
            said = says.fill(
                source=entry.rule.source, name=entry.rule.name, subject=sought.label, words=words
            )
            self.told.cite(part, said, entry.id, entry.rule, words)

    def tell_source(self, rule: CanonRule) -> None:
        """Where a yoga or a dosha is taken from, against the books that are asked for."""
        citation = rule.source.citation
        if citation is None:
            said = msg(
                "Horalens cites no classical verse for {name}: it is taken from later practice.",
                name=rule.name,
            )
            self.told.say(OPENING, said)
        elif self.held and citation.text not in self.held:
            said = msg(
                "Horalens has no verse on {name} from {texts}; it takes it from {source}.",
                name=rule.name,
                texts=joined(map(title, self.held), "or"),
                source=rule.source,
            )
            self.told.say(OPENING, said)


def title(text: str) -> Message:
    return written(TEXT_TITLES[text], "text")


def _words(entry: Entry, needs: int) -> Message | None:
    """Its statement, unless that tells what is never said.

    Then it is the other effects, of a rule that tests no more than the `needs` asked about.
    """
    if is_sayable(entry.rule):
        return entry.rule.statement
    return sayable_effects(entry.rule) if entry.tests <= needs else None


def is_sayable(rule: CanonRule) -> bool:
    return not any(effect.never for effect in rule.effects)


def sayable_effects(rule: CanonRule) -> Message:
    return series((effect.says for effect in rule.effects if not effect.never), "; ")


def _in_turn(found: Sequence[Entry]) -> list[Entry]:
    """One from each text in turn. A verse that is both a rule and a yoga comes once."""
    by_text: dict[str | None, dict[object, Entry]] = {}
    for entry in found:
        by_text.setdefault(entry.text, {}).setdefault((entry.rule.source, entry.clauses), entry)
    rows = zip_longest(*(each.values() for each in by_text.values()))
    return [entry for row in rows for entry in row if entry]
