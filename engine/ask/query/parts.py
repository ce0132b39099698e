"""What a question asks, told apart from its background."""

import datetime as dt
from collections.abc import Iterable
from typing import NamedTuple

from horalens.engine.ask.query.clauses import Clause, clauses, subjects
from horalens.engine.ask.query.periods import PeriodReader
from horalens.engine.language.glossary import Glossary, TextForms
from horalens.engine.rules.schema.routing import Aside, ClauseWords

# For finding a time phrase whose dates are not needed.
_ANY_DAY = dt.date(2000, 1, 1)


class QuestionParts(NamedTuple):
    """`asked` is the whole without its background. `clauses` is empty unless several ask."""

    whole: TextForms
    asked: TextForms
    clauses: list[Clause]

    @property
    def wordings(self) -> list[TextForms]:
        return [self.whole, self.asked, *(clause.wording for clause in self.clauses)]


class QuestionReader:
    def __init__(self, glossary: Glossary, rules: ClauseWords, periods: PeriodReader) -> None:
        self.glossary = glossary
        self._rules = rules
        self._periods = periods

    def read(self, whole: TextForms) -> QuestionParts:
        found = self.clauses(whole)
        asking = [clause for clause in found if clause.asks] or found
        asked = whole
        if len(asking) < len(found):
            asked = self.glossary.read(", ".join(clause.wording.text for clause in asking))
        # As in "I lost my job and my wife left. What will happen?", where the background is asked.
        if all(self.lacks_subject(clause.wording) for clause in asking):
            asking = found
        return QuestionParts(whole, asked, asking[-self._rules.most :] if len(asking) > 1 else [])

    def without_asides(self, parts: QuestionParts) -> QuestionParts:
        """Less any background that would draw the topic to itself, such as a recited chart."""
        found, rules = self.clauses(parts.whole), self._rules
        asking = [clause.wording for clause in found if clause.leads]
        asked = {word for wording in asking for word in wording.english.split()}
        if not asked.isdisjoint(rules.referring) or all(map(self.lacks_subject, asking)):
            return parts
        of_life = subjects(asked, rules) - {"remedies"} or asked & {*rules.matters}
        asides = [aside for aside in rules.asides.values() if of_life or not aside.needs_matter]
        kept = [clause for clause in found if not any(_is_aside(clause, a) for a in asides)]
        return self.of_clauses(kept) if len(kept) < len(found) else parts

    def of_clauses(self, kept: Iterable[Clause]) -> QuestionParts:
        return self.read(self.glossary.read(", ".join(clause.wording.text for clause in kept)))

    def clauses(self, whole: TextForms) -> list[Clause]:
        return clauses(whole.text, self.glossary, self._rules)

    def lacks_subject(self, wording: TextForms) -> bool:
        """Whether the text only continues another, as "and when?" or "and next year?" does."""
        empty = {*self._rules.following, *self._period_words(wording)}
        return bool(wording.words) and empty.issuperset(wording.english.split())

    def _period_words(self, wording: TextForms) -> list[str]:
        """The English of the text's time phrase, if it has one."""
        period = self._periods.read(wording.text, _ANY_DAY)
        return self.glossary.read(
            period.phrase if period else "", wording.is_english
        ).english.split()


def _is_aside(clause: Clause, aside: Aside) -> bool:
    """A placement, as "Sun in Leo", may look like an item of a list that is asked about."""
    words = {*clause.wording.english.split()}
    tells = not clause.asks or (not clause.leads and "in" in words)
    return tells and not any(map(words.isdisjoint, aside.holds))
