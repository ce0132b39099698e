"""What the words of one side of a choice stand for, among the rulebook's options."""

from collections.abc import Sequence
from functools import lru_cache

from horalens.engine.language.phrases import PhraseTable
from horalens.engine.language.tokeniser import Token
from horalens.engine.rules.rulebook import Rulebook


def senses_of(rulebook: Rulebook, tokens: Sequence[Token], agent: str | None) -> tuple[str, ...]:
    """In the order said. A word with several senses has that of the narrowest topic that fits."""
    found: list[str] = []
    for match in _table(rulebook).find(tokens):
        fitting = [
            (name, scope)
            for name, scope in match.values
            if not scope or f"{agent}.".startswith(f"{scope}.")
        ]
        narrowest = max((len(scope) for _, scope in fitting), default=0)
        found += [name for name, scope in fitting if len(scope) == narrowest]
    return tuple(dict.fromkeys(found))


@lru_cache(maxsize=4)
def _table(rulebook: Rulebook) -> PhraseTable[tuple[str, str]]:
    return PhraseTable.of(
        {
            (name, scope): words
            for name, sense in rulebook.options.senses.items()
            for scopes, words in (("", sense.words), *sense.within.items())
            for scope in scopes.split(" ")
        }
    )
