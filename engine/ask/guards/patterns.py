"""The guards' patterns: rows of word slots, compiled to regular expressions.

rulebooks/ask/guards/guards.yaml describes the notation.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

from horalens.engine.core.errors import RulebookError, quoted
from horalens.engine.core.messages import msg
from horalens.engine.language.sounds import sound
from horalens.engine.rules.schema.guards import Patterns

_HIDDEN = "-"
_GAP = r"(?:\S+ ){0,4}?"
_KEY_LETTERS = 3


class Pattern:
    """`line` is as written. Each of `keys` holds the openings of the words that fill one slot."""

    def __init__(self, name: str, line: str, sets: Mapping[str, str], *, by_sound: bool) -> None:
        self.name, self.line, self.by_sound = name, line, by_sound
        self._form = sound if by_sound else str
        self._slots = _slots(line, sets)
        needed = [s.split("|") for s in self._slots if s != ".." and s[0] != "!" and s[-1] != "?"]
        self.keys = [{*map(self._key, choices)} for choices in needed if "$" not in choices]

    @cached_property
    def regex(self) -> re.Pattern[str]:
        return re.compile(" " + "".join(map(self._slot, self._slots)))

    def _key(self, choice: str) -> str:
        return self._form(choice.rstrip("*").split("_")[0])[:_KEY_LETTERS]

    def _slot(self, slot: str) -> str:
        if slot == "..":
            return _GAP
        choices = "|".join(map(self._choice, slot.strip("!?").split("|")))
        if slot.startswith("!"):
            return f"(?!{choices})"
        return f"(?:{choices})" + "?" * slot.endswith("?")

    def _choice(self, choice: str) -> str:
        if choice == "$":
            return "$"
        words = " ".join(re.escape(self._form(word)) for word in choice.rstrip("*").split("_"))
        return words + (r"\S* " if choice.endswith("*") else " ")


class Matcher:
    """Named groups of patterns. Only those that could match a text are compiled and run."""

    def __init__(self, groups: Mapping[str, Patterns], sets: Mapping[str, str]) -> None:
        self._patterns = [
            Pattern(name, line, sets, by_sound=by_sound)
            for name, group in groups.items()
            for by_sound, lines in ((False, group.english), (True, group.hindi))
            for line in lines
        ]
        self._by_key: dict[tuple[bool, str], list[int]] = defaultdict(list)
        for number, pattern in enumerate(self._patterns):
            for key in pattern.keys[-1]:
                self._by_key[pattern.by_sound, key].append(number)

    def found(self, words: Sequence[str]) -> dict[str, str]:
        """The groups that match, each with its first pattern that does."""
        return {pattern.name: pattern.line for pattern, _ in reversed(list(self._matches(words)))}

    def hidden(self, words: Sequence[str]) -> list[str]:
        """The words, with a dash for each that is part of a match."""
        matched = {at for _, places in self._matches(words) for at in places}
        return [_HIDDEN if at in matched else word for at, word in enumerate(words)]

    def _matches(self, words: Sequence[str]) -> Iterator[tuple[Pattern, range]]:
        for by_sound, forms in ((False, words), (True, list(map(sound, words)))):
            keys = {form[:length] for form in forms for length in range(1, _KEY_LETTERS + 1)}
            numbers = {n for key in keys for n in self._by_key.get((by_sound, key), ())}
            text = f" {' '.join(forms)} "
            for pattern in (self._patterns[number] for number in sorted(numbers)):
                if not any(map(keys.isdisjoint, pattern.keys)):
                    for match in pattern.regex.finditer(text):
                        start, end = (text.count(" ", 0, edge) for edge in match.span())
                        yield pattern, range(start, end - 1)


def _slots(line: str, sets: Mapping[str, str]) -> list[str]:
    def members(name: re.Match[str]) -> str:
        if name[1] not in sets:
            fault = msg("The pattern {line} names no set: {name}.", line=quoted(line), name=name[0])
            raise RulebookError("RULEBOOK_INVALID", fault)
        return "".join(sets[name[1]].split())

    return re.sub(r"\{(\w+)\}", members, line).split()
