"""The sentence reader: how a question is put. Nothing that it finds reaches the score."""

from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

from horalens.engine.core.errors import InputError
from horalens.engine.core.numbers import round_half_up
from horalens.engine.core.trace import Source, Step
from horalens.engine.core.words import joined
from horalens.engine.decision.phrases import PhraseList, Span, split_words
from horalens.engine.rules.rulebook import Rulebook
from horalens.engine.rules.schema.reader import Markers, ReaderRules, WordList

_MOST_FILLERS = 6


@dataclass(frozen=True, slots=True)
class Finding:
    """`words` are quoted from the question as it was typed."""

    name: str
    words: tuple[str, ...]
    says: str
    rule_id: str
    source: Source


@dataclass(frozen=True, slots=True)
class Clarity:
    score: int
    provisional: bool
    to_add: tuple[str, ...]
    steps: tuple[Step, ...]


@dataclass(frozen=True, slots=True)
class Sentence:
    """`drivers` has the one with most markers first. `denied` lists markers that were negated."""

    tags: tuple[Finding, ...]
    drivers: tuple[Finding, ...]
    areas: dict[str, tuple[str, ...]]
    denied: tuple[str, ...]
    clarity: Clarity

    def tag(self, name: str) -> Finding | None:
        return next((finding for finding in self.tags if finding.name == name), None)


@dataclass(frozen=True, slots=True)
class Conflict:
    says: str
    way_through: str
    step: Step


def read_sentence(question: str, rulebook: Rulebook) -> Sentence:
    rules = rulebook.reader
    if len(question) > rules.longest_question:
        raise InputError(
            "QUESTION_TOO_LONG",
            f"The question has {len(question):,} characters. "
            f"Shorten it to {rules.longest_question:,} or fewer.",
        )
    text = _Text(question.encode(errors="replace").decode(), rules)
    tags = {name: found for name, rule in rules.tags.items() if (found := text.finding(name, rule))}
    drivers = [found for name, rule in rules.drivers.items() if (found := text.finding(name, rule))]
    if "hard_to_undo" in tags:
        tags.pop("reversible", None)
    drivers.sort(key=lambda finding: -len(finding.words))
    areas = {name: said for name, words in rules.areas.items() if (said := text.quotes(words))}
    findings = {finding.name: finding for finding in (*tags.values(), *drivers)}
    clarity = _clarity(text, findings, areas, rules)
    return Sentence(tuple(tags.values()), tuple(drivers), areas, tuple(text.denied), clarity)


def conflict(
    stage: str | None, verdict: str, sentence: Sentence | None, rulebook: Rulebook
) -> Conflict | None:
    """A conflict arises only where the stage that was declared pulls against the verdict."""
    if (stage, verdict) not in (("ready", "WAIT"), ("ready", "NO"), ("confused", "YES")):
        return None
    rule, hard = rulebook.reader.conflict, sentence and sentence.tag("hard_to_undo")
    state = "ready to act" if stage == "ready" else "confused"
    says = f"You said that you are {state}, and the verdict is {verdict}."
    step = rule.step(
        f"{says} It sounds hard to undo: {in_quotes(hard.words)}." if hard else says,
        "Being ready against a WAIT or a NO, or confused against a YES, is a conflict.",
    )
    return Conflict(says, getattr(rule, f"{stage}_and_hard_to_undo" if hard else f"{stage}"), step)


def does_not_mean(verdict: str, rulebook: Rulebook) -> str:
    rule = rulebook.reader.does_not_mean
    return " ".join([*(says for name, says in rule.says.items() if name == verdict), rule.always])


def in_quotes(words: tuple[str, ...]) -> str:
    return joined(f"“{word}”" for word in words)


class _Text:
    """One question, split into words, with its denials marked."""

    def __init__(self, text: str, rules: ReaderRules) -> None:
        grammar = rules.grammar
        self._text = text
        self._irregular = tuple(grammar.irregular.items())
        self.words = split_words(text, _compiled(grammar.numbers, self._irregular))
        self.denied: dict[str, None] = {}
        self._not_markers = self._spans(grammar.not_markers)
        not_denials = self._spans(grammar.not_denials)
        self._before = _clear_of(self._spans(grammar.denies_next), not_denials)
        self._after = _clear_of(self._spans(grammar.denies_previous), not_denials)
        self._fillers = {index for span in self._spans(grammar.fillers) for index in range(*span)}
        self._joiners = {span.first for span in self._spans(grammar.joiners)}

    def quotes(self, words: WordList) -> tuple[str, ...]:
        return tuple(dict.fromkeys(map(self._quote, self._spans(words))))

    def finding(self, name: str, rule: Markers) -> Finding | None:
        kept = []
        for span in _clear_of(self._spans(rule), self._not_markers):
            if rule.negatable and (denial := self._denial(span)):
                self.denied[self._quote(denial)] = None
            else:
                kept.append(self._quote(span))
        words = tuple(dict.fromkeys(kept))
        return Finding(name, words, rule.says, rule.id, rule.source) if words else None

    def _spans(self, words: WordList) -> list[Span]:
        return _compiled(words, self._irregular).find(self.words)

    def _quote(self, span: Span) -> str:
        return self._text[self.words[span.first].start : self.words[span.after - 1].end]

    def _denial(self, marker: Span) -> Span | None:
        """The marker with the word that denies it. Hindi puts that word after, as often as not."""
        clause = self.words[marker.first].clause
        for denial in self._after:
            between = range(marker.after, denial.first)
            follows = denial.first >= marker.after and self.words[denial.first].clause == clause
            if follows and self._only_fillers(between):
                return Span(marker.first, denial.after)
        for denial in self._before:
            between = range(denial.after, marker.first)
            leads = denial.after <= marker.first and self.words[denial.first].clause == clause
            if leads and self._only_fillers(between):
                return Span(denial.first, marker.after)
        return None

    def _only_fillers(self, between: range) -> bool:
        """A word before "or" is passed over too: "not worried or scared" denies both."""
        listed = self._joiners | {joiner - 1 for joiner in self._joiners}
        rest = [index for index in between if index not in listed]
        return len(rest) <= _MOST_FILLERS and self._fillers.issuperset(rest)


@lru_cache(maxsize=256)
def _compiled(words: WordList, irregular: tuple[tuple[str, tuple[str, ...]], ...]) -> PhraseList:
    return PhraseList(words, dict(irregular))


def _clear_of(spans: list[Span], blocked: list[Span]) -> list[Span]:
    return [span for span in spans if not any(span.overlaps(other) for other in blocked)]


def _clarity(
    text: _Text, findings: dict[str, Finding], areas: dict[str, tuple[str, ...]], rules: ReaderRules
) -> Clarity:
    rule, long_enough = rules.clarity, len(text.words) >= rules.clarity.least_words

    def words_of(*names: str) -> tuple[str, ...]:
        return tuple(
            dict.fromkeys(w for name in names if name in findings for w in findings[name].words)
        )

    actions = words_of("hard_to_undo", "reversible") or text.quotes(rule.other_actions)
    named = tuple(dict.fromkeys(word for words in areas.values() for word in words))
    wanted = (
        (
            "an action",
            actions if long_enough else (),
            rule.action,
            "Say what you would do, in a full sentence.",
        ),
        ("a timeframe", words_of("dated"), rule.timeframe, "Say when."),
        ("an area of life", named, rule.area, "Say which part of life it concerns."),
    )
    steps = [
        rule.step(
            f"It has {in_quotes(words)}." if words else "None was found.",
            f"A clear question names {part}.",
            points if words else 0,
            points,
        )
        for part, words, points, _ in wanted
    ]
    to_add = [advice for _, words, _, advice in wanted if not words]
    unsettled = words_of("strain", "fear", "pressure", "urgent")
    fact = (
        f"It has {in_quotes(unsettled)}." if unsettled else "It has no word of strain or pressure."
    )
    if not long_enough:
        fact = f"Withheld: it has fewer than {rule.least_words} words."
    elif unsettled:
        to_add.append("Ask it again when you feel less pressed.")
    settled = (0 if unsettled else rule.settled) if long_enough else None
    steps.append(rule.step(fact, "A clear question is asked calmly.", settled, rule.settled))
    earned = sum(points for _, words, points, _ in wanted if words) + (settled or 0)
    measured = rule.action + rule.timeframe + rule.area + rule.settled * long_enough
    score = round_half_up(Fraction(100 * earned, measured))
    return Clarity(score, not long_enough, tuple(to_add), tuple(steps))
