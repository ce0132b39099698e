"""The features by which a gap, a clause, a time phrase or a person is judged in its message."""

import datetime as dt
from collections.abc import Iterable, Sequence
from itertools import pairwise

from horalens.engine.ask.query.clauses import Ask
from horalens.engine.ask.query.forms import PERSON, Words
from horalens.engine.ask.query.periods import TimePhrase
from horalens.engine.ask.routing.features import Subjects, letter_terms, triples, with_pairs
from horalens.engine.ask.routing.heads import Row

_REACH = 7
_EDGE = 3
_ENDING = 3
_EACH = frozenset(("both", "each", "these", "dono", "teeno", "tino", "tinon", "donon"))
_SPEAKER = frozenset(("i", "im", "ive", "me", "my", "mine", "myself", "we", "us", "our"))
_OTHER = frozenset(
    ("he", "hes", "him", "his", "she", "shes", "her", "hers", "they", "them", "their")
)


def gap_rows(words: Words, subjects: Subjects) -> list[Row]:
    """For the gap before each token but the first."""
    tokens, edge = words.tokens, [""] * _EDGE
    forms = _forms(words)
    padded = [*edge, *forms, *edge]
    said = [*edge, *(_said(words, at) for at in words.places), *edge]
    domains = [next(filter(None, map(subjects.get, e.split())), "") for e in words.english]
    broad = [*edge, *("@subject" if d else f for d, f in zip(domains, forms, strict=True)), *edge]
    is_plain = not tokens or not tokens[-1].clause
    last = [at for at in words.places[-_REACH:] if tokens[at].sentence == tokens[-1].sentence]
    ending = _named("$", last, forms)
    rows = []
    for at in range(1, len(tokens)):
        mark = f"{tokens[at].sentence > tokens[at - 1].sentence}{tokens[at - 1].after[:1]}"
        left = [n for n in range(max(at - _REACH, 0), at) if _same_clause(words, n, at - 1)]
        right = [n for n in words.places[at : at + _REACH] if _same_clause(words, n, at)]
        a, b, c, d, e, f = padded[at : at + 2 * _EDGE]
        _, _, before, after, _, _ = said[at : at + 2 * _EDGE]
        _, w, x, y, z, _ = broad[at : at + 2 * _EDGE]
        turn = _turn([domains[n] for n in left], [domains[n] for n in right])
        near = (
            mark, (mark, d), (mark, c), (mark, d, e), b, c, d, e, (b, c), (c, d), (d, e), (a, b, c),
            (d, e, f), before, after, before[-_ENDING:], (before[-2:], d), (before, after),
            (w, x, y), (x, y, z), (x, y), turn, (turn, d), (turn, mark), (len(left), mark),
            (len(right), mark), (min(len(left), _EDGE), min(len(right), _EDGE), is_plain),
            (is_plain, d), (is_plain, c), (tokens[at].text.istitle(), mark),
            (forms[left[0]], d), (forms[right[-1]], c), tokens[right[-1]].after[:1] + mark,
        )  # fmt: skip
        sides = ((0.8, _named("<", left, forms)), (0.8, _named(">", right, forms)))
        later = ending if tokens[at].sentence < tokens[-1].sentence and turn[-1] else []
        rows.append(Row.of_cues([(2, _numbered(near)), *sides, (0.8, later)]))
    return rows


def clause_row(words: Words, clauses: Sequence[range], number: int) -> Row:
    """For whether a clause is background, which its neighbours help to tell."""
    clause, forms = clauses[number], _forms(words)
    others = [other for other in clauses if other != clause]
    mark = words.tokens[clause[-1]].after[:1]
    asked_elsewhere = any("?" in words.tokens[other[-1]].after for other in others)
    place = (number == 0, number == len(clauses) - 1)
    first, last = forms[clause[0]], _said(words, clause[-1])
    before = clauses[number - 1] if number else None
    after = clauses[number + 1] if number + 1 < len(clauses) else None
    setting = (
        mark, place, (mark, asked_elsewhere), (place, mark), (min(len(clause), _REACH), mark),
        first, last, last[-_ENDING:], last[-2:], (first, place), (mark, first),
        before and forms[before[0]], before and words.tokens[before[-1]].after[:1],
        after and forms[after[0]], after and _said(words, after[-1])[-_ENDING:],
    )  # fmt: skip
    around = [at for other in others for at in other]
    cues = [(1.0, _numbered(setting)), (1.2, _phrases(words, clause))]
    return Row.of_cues([*cues, (0.5, _named("|", around, forms))])


def event_row(words: Words, clause: range) -> Row:
    passage = words.passage(clause)
    pairs = [f"{tag} {word}" for tag in _people(passage.tags) for word in passage.english]
    groups = (with_pairs(passage.english), sorted(letter_terms(passage)), _phrases(words, clause))
    return Row.of_cues([*((1, group) for group in groups), (0.7, pairs)])


def time_row(
    words: Words,
    ask: Ask,
    phrase: TimePhrase,
    phrases: Sequence[TimePhrase],
    kind: str | None,
    on: dt.date,
) -> Row:
    """For whether one of the `phrases` is asked about, or only told, in a question of that kind."""

    def is_over(each: TimePhrase) -> bool:
        return bool(each.period and each.period.end < on)

    others = [other for other in phrases if other != phrase]
    standing = (phrase.first not in ask.asked, is_over(phrase), phrase.is_now)
    rivals = (any(o.first in ask.asked for o in others), not all(map(is_over, others)))
    state = (standing, (standing, phrase.looks_back), (standing, kind), (standing, rivals))
    asked = [f"{standing[:2]}{cue}" for cue in _named("?", ask.asked, _forms(words))]
    return Row.joined(
        tense_row(words, phrase),
        Row.of_cues([(1.5, _numbered((*state, *standing))), (0.7, asked)]),
        Row.of_cues([(1, _phrases(words, range(phrase.first, phrase.after), "="))]),
    )


def tense_row(words: Words, phrase: TimePhrase) -> Row:
    """The words around a time phrase, and not its own."""
    forms = [*_forms(words), "", ""]
    clause = [at for at in words.places if _same_clause(words, at, phrase.first)]
    around = [at for at in clause if not phrase.first <= at < phrase.after]
    b, a, c, d = (
        forms[at] for at in (phrase.first - 1, phrase.first - 2, phrase.after, phrase.after + 1)
    )
    near = _numbered((b, (a, b), c, (c, d)), "t")
    return Row.of_cues([(0.7, near), (1, _phrases(words, around)), (0.7, [f"{phrase.looks_back}"])])


def person_row(words: Words, ask: Ask) -> Row:
    """For whose matter it is. One relative stands as another, so that what is learned carries."""
    asked, told = words.passage(ask.asked), words.passage(ask.context)
    where = "asked" if PERSON in asked.shapes else "told" if PERSON in told.shapes else "none"
    people = _people(asked.tags) or _people(told.tags)
    own = [*with_pairs(asked.shapes), *asked.sounds]
    near = [term for term in triples(asked.shapes) if PERSON in term]
    speaks, points = pronouns(asked.shapes)
    who = [where, f"{where}{speaks}", f"{where}>{points}", f"{where}{speaks}{points}"]
    who += [f"{where}{speaks}{points}{pronouns(told.shapes)}{PERSON in told.shapes}"]
    forms = [*_forms(words), ""]
    named = [at for at in (*ask.context, *ask.asked) if words.shapes[at] == PERSON]
    near += [f"{min(later - at, _REACH)} apart" for at, later in pairwise(named)]
    for number, at in enumerate(named):
        (tag,), is_asked = _people(words.tags[at]), at in ask.asked
        place = (is_asked, number == 0, number == len(named) - 1, points)
        following = _said(words, at + 1) if at + 1 in words.places else ""
        near += [f"{is_asked}{words.tokens[at].is_possessive}{following}", f"<{forms[at - 1]}"]
        who += [tag, f"{tag}{is_asked}", f"{tag}{place}", f"{tag}>{following}"]
    return Row.of_cues(
        [
            (1, own),
            (1, [f"{where} {term}" for term in own]),
            (0.6, near),
            (1.2, who),
            (0.6, [f"{tag} {word}" for tag in people for word in asked.shapes]),
            (0.6, [f"told {term}" for term in with_pairs(told.shapes)]),
        ]
    )


def is_personal(words: Words, ask: Ask) -> bool:
    """Whether the asker is the subject of some of the question."""
    return "i" in words.passage(ask.asked).english


def gathers(words: Words, ask: Ask) -> bool:
    """Whether a pronoun of the question stands for several things that were told."""
    return not _EACH.isdisjoint(words.passage(ask.asked).english)


def pronouns(shapes: Sequence[str]) -> tuple[bool, bool]:
    """Whether the asker comes into it, other than by "my son"; and whether a he or a she does."""
    owning = (PERSON in shapes[at + 1 : at + 3] for at in range(len(shapes)))
    said = zip(shapes, owning, strict=True)
    speaks = any(word in _SPEAKER and not (owns and word in ("my", "our")) for word, owns in said)
    return speaks, not _OTHER.isdisjoint(shapes)


def _people(tags: Iterable[str]) -> list[str]:
    return [tag for tag in tags if tag.startswith(f"{PERSON}=")]


def _forms(words: Words) -> list[str]:
    """Each token's shape; or, if it has none, its sound."""
    return [shape or token.sound for shape, token in zip(words.shapes, words.tokens, strict=True)]


def _said(words: Words, at: int) -> str:
    return words.tokens[at].word if words.language == "en" else words.tokens[at].sound


def _phrases(words: Words, places: Sequence[int], prefix: str = "") -> list[str]:
    passage = words.passage(places)
    sounds = with_pairs([f"~{sound}" for sound in passage.sounds]) if passage.sounds else []
    return [prefix + term for term in (*with_pairs(passage.shapes), *sounds)]


def _same_clause(words: Words, one: int, other: int) -> bool:
    return words.tokens[one].clause == words.tokens[other].clause


def _turn(left: Sequence[str], right: Sequence[str]) -> tuple[bool, bool, bool]:
    """Whether each side names a subject, and whether the nearest two differ."""
    last, first = next(filter(None, reversed(left)), ""), next(filter(None, right), "")
    return bool(last), bool(first), last != first


def _named(side: str, places: Iterable[int], forms: Sequence[str]) -> list[str]:
    return [side + forms[at] for at in places]


def _numbered(values: Iterable[object], prefix: str = "") -> list[str]:
    return [f"{prefix}{number}:{value}" for number, value in enumerate(values)]
