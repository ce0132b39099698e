"""What a message asks, told apart from its background."""

import datetime as dt
from typing import NamedTuple

from horalens.engine.ask.clauses import Clause, clauses
from horalens.engine.ask.periods import PeriodReader
from horalens.engine.ask.wording import Glossary, Wording
from horalens.engine.rules.schema.routing import ClauseWords

# For finding a time phrase whose dates are not needed.
_ANY_DAY = dt.date(2000, 1, 1)


class Message(NamedTuple):
    """`asked` is the whole without its background. `clauses` is empty unless several ask."""

    whole: Wording
    asked: Wording
    clauses: list[Clause]

    @property
    def wordings(self) -> list[Wording]:
        return [self.whole, self.asked, *(clause.wording for clause in self.clauses)]


class MessageReader:
    def __init__(self, glossary: Glossary, rules: ClauseWords, periods: PeriodReader) -> None:
        self.glossary = glossary
        self._rules = rules
        self._periods = periods

    def read(self, whole: Wording) -> Message:
        found = self.clauses(whole)
        asking = [clause for clause in found if clause.asks] or found
        asked = whole
        if len(asking) < len(found):
            asked = self.glossary.read(", ".join(clause.wording.text for clause in asking))
        # As in "I lost my job and my wife left. What will happen?", where the background is asked.
        if all(self.lacks_subject(clause.wording) for clause in asking):
            asking = found
        return Message(whole, asked, asking[-self._rules.most :] if len(asking) > 1 else [])

    def clauses(self, whole: Wording) -> list[Clause]:
        return clauses(whole.text, self.glossary, self._rules)

    def lacks_subject(self, wording: Wording) -> bool:
        """Whether the text only continues another, as "and when?" or "and next year?" does."""
        empty = {*self._rules.following, *self._period_words(wording)}
        return bool(wording.words) and empty.issuperset(wording.english.split())

    def _period_words(self, wording: Wording) -> list[str]:
        """The English of the text's time phrase, if it has one."""
        period = self._periods.read(wording.text, _ANY_DAY)
        return self.glossary.read(
            period.phrase if period else "", wording.is_english
        ).english.split()
