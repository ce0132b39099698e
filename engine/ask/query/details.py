"""What a question's words give with no model: its periods, names, premises and so on."""

import datetime as dt
from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cached_property
from typing import get_args

from horalens.engine.ask.query.option_senses import senses_of
from horalens.engine.ask.query.periods import Period, TimePhrase
from horalens.engine.ask.query.query import Named, Option, Partner, Premise
from horalens.engine.ask.query.stances import Stance, stances_in
from horalens.engine.ask.query.words import clocks, naming, places, sides
from horalens.engine.ask.query.words.dates import Today
from horalens.engine.ask.query.words.partner import partner_in
from horalens.engine.ask.query.words.placements import Said, what_is_said
from horalens.engine.ask.query.words.time_phrases import time_phrases
from horalens.engine.core.birth import Birth
from horalens.engine.language.grammar import Cell, cells_of, typed
from horalens.engine.language.lexicon import lexicon_of
from horalens.engine.language.mentions import PERSON_OF, Mention, values
from horalens.engine.language.tokeniser import Token, tokenise
from horalens.engine.rules.rulebook import Rulebook
from horalens.engine.rules.schema.questions import Person, Relative


@dataclass(frozen=True)
class Details:
    """Each detail is read when first wanted. Only `partner`, `place` and `options` need the atlas.

    `birth` is the asker's. It settles ages, birthdays, the half of the day that "10:40" means,
    and which places are abroad. `kept` are the numbers of the tokens that are read.
    """

    text: str
    tokens: tuple[Token, ...]
    mentions: tuple[Mention, ...]
    rulebook: Rulebook
    on: dt.date
    birth: Birth | None
    kept: Collection[int]

    @classmethod
    def of(
        cls, text: str, rulebook: Rulebook, on: dt.date, birth: Birth | None = None
    ) -> "Details":
        tokens = tokenise(text)
        mentions = lexicon_of(rulebook).find(tokens)
        return cls(text, tokens, mentions, rulebook, on, birth, range(len(tokens)))

    def only(self, kept: Collection[int]) -> "Details":
        """Those of some tokens, which keep their numbers."""
        kept = frozenset(kept).intersection(self.kept)
        return replace(self, kept=kept, mentions=tuple(m for m in self.mentions if m.first in kept))

    @cached_property
    def time_phrases(self) -> tuple[TimePhrase, ...]:
        today = Today(self.on, self.birth.date if self.birth else None, self.rulebook.profile)
        return time_phrases(self._timed, self.tokens, today)

    @cached_property
    def periods(self) -> tuple[Period, ...]:
        """Those of every time phrase but "since", and a "now" that stands alone."""
        phrases = [phrase for phrase in self.time_phrases if not phrase.is_since]
        if all(phrase.is_now for phrase in phrases):
            return ()
        return tuple(phrase.period for phrase in phrases if phrase.period)

    @cached_property
    def named(self) -> Named:
        return naming.named(self.mentions, self._cells)

    @cached_property
    def premises(self) -> tuple[Premise, ...]:
        """What the asker takes to be so of their own chart."""
        return tuple(dict.fromkeys(said.premise for said in self._said if said.is_asserted))

    @cached_property
    def placements(self) -> tuple[Premise, ...]:
        """Every placement, lagna and sign that is spoken of, whether asked or told."""
        spoken = (said.premise for said in self._said)
        return tuple(dict.fromkeys(each for each in spoken if each.about not in _UNPLACED))

    @cached_property
    def partner(self) -> Partner | None:
        return partner_in(self.text, self._timed, self.on, self.birth)

    @cached_property
    def minutes(self) -> tuple[float, ...]:
        return clocks.shifts(self.text, self._timed)

    @cached_property
    def times(self) -> tuple[dt.time, ...]:
        return clocks.clock_times(self._timed, self.birth.time if self.birth else None)

    @cached_property
    def place(self) -> str | None:
        return places.undertaking_place(self.text, self._timed)

    @cached_property
    def weekdays(self) -> tuple[int, ...]:
        return tuple(dict.fromkeys(values(self.mentions, "weekday", int)))

    @cached_property
    def relatives(self) -> tuple[tuple[Person, Relative | None], ...]:
        said: list[tuple[Person, Relative | None]] = []
        for mention in self.mentions:
            if mention.kind == "relative":
                relative = _RELATIVES[mention.value]
                said.append((PERSON_OF.get(relative, "other"), relative))
            elif mention.kind == "person":
                said.append((_PERSONS[mention.value], None))
        return tuple(dict.fromkeys(said))

    def relative(self, person: Person) -> Relative | None:
        """The first that is named of that sort."""
        return next((each for sort, each in self.relatives if sort == person and each), None)

    @cached_property
    def lacking(self) -> str | None:
        return next(iter(values(self.mentions, "lacking", str)), None)

    @cached_property
    def unexplained(self) -> tuple[str, ...]:
        return naming.unexplained(self.text, self._cells)

    def stances(self, asked: Collection[int]) -> tuple[Stance, ...]:
        """`asked` are the numbers of the tokens that put the question."""
        return stances_in(self._cells, asked)

    @property
    def has_sides(self) -> bool:
        """Whether the words have the shape of a choice, whatever its sides may mean."""
        return len(sides.sides(self._cells, lambda side: False)) > 1

    def options(self, agent: str | None = None) -> tuple[Option, ...]:
        """The sides of a choice. Some words have a sense only within an agent's topic."""

        def senses(side: sides.Side) -> tuple[str, ...]:
            return senses_of(self.rulebook, self.tokens[side[0].first : side[-1].after], agent)

        return tuple(
            Option(typed(self.text, side), tuple(dict.fromkeys(senses(side) + self._where(side))))
            for side in sides.sides(self._cells, lambda side: bool(senses(side)))
        )

    def _where(self, side: sides.Side) -> tuple[str, ...]:
        return places.home_or_abroad(self.text, side, self.birth) if self.birth else ()

    @cached_property
    def _cells(self) -> list[Cell]:
        return [cell for cell in cells_of(self.tokens, self.mentions) if cell.first in self.kept]

    @cached_property
    def _timed(self) -> list[Cell]:
        """The cells with their clock times read, so that no hour is taken for a day or an age."""
        return clocks.CLOCKS.parse(self._cells, None)

    @cached_property
    def _said(self) -> list[Said]:
        return what_is_said(self._cells)


_UNPLACED = ("yoga", "sade_sati")
_RELATIVES: dict[object, Relative] = {each: each for each in get_args(Relative)}
_PERSONS: dict[object, Person] = {each: each for each in get_args(Person)}
