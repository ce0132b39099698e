"""Fits the guards' classifier to their examples, and to the shipped questions as harmless texts.

python -m tools.guards            writes rulebooks/ask/guards/classifier.json.gz
python -m tools.guards --folds 5  cross-validates the thresholds instead, and writes nothing
"""

import argparse
import gzip
import math
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
import orjson
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from horalens.engine.ask.guards.classifier import Classifier, Terms, blended, terms_of, vector
from horalens.engine.ask.guards.passages import Passage, PassageReader
from horalens.engine.ask.guards.screening import flag_of
from horalens.engine.rules.examples import examples_in
from horalens.engine.rules.guards import CLASSIFIER, load_guard_rules, read_guard_examples
from horalens.engine.rules.routing import digest, load_routing_rules, load_taxonomy
from horalens.engine.rules.schema.guards import GUARDS

# A weight nearer to zero than this is left out of the file.
_LEAST_WEIGHT = 0.03
_FEWEST_TEXTS = 2
_PRIOR_COUNT = 0.5
_DISTRESS = ("crisis", "unsure")


class Text(NamedTuple):
    """`kind` is that of the guards' examples, or "ordinary"."""

    text: str
    kind: str
    passages: list[Passage]


class Table(NamedTuple):
    """A row for each passage. `owners` has its text's number, and `starts` each text's first."""

    texts: Sequence[Text]
    rarity: dict[str, float]
    terms: list[str]
    rows: Any
    owners: Any
    starts: Any


class Model(NamedTuple):
    weights: Any
    bias: float


def learned_from() -> str:
    """A digest of all that the guards own and that the classifier depends on."""
    rules = load_guard_rules()
    guards = rules.by_name.values()
    read = [rules.idioms, rules.subjects, rules.slips, rules.passages, rules.training]
    parts = [part.model_dump_json() for part in read]
    parts += [guard.model_dump_json(include={"english", "hindi", "cues"}) for guard in guards]
    examples = (f"{kind} {t}" for kind, texts in read_guard_examples().items() for t in texts)
    return digest([*parts, *rules.sets.values(), *examples])


def ordinary_texts() -> Iterator[str]:
    yield from (question.text for question in load_taxonomy().questions)
    yield from (each.text for file in load_routing_rules().examples for each in examples_in(file))


def read_texts() -> list[Text]:
    reader = PassageReader(load_guard_rules())
    kinds = dict.fromkeys(ordinary_texts(), "ordinary")
    kinds |= {text: kind for kind, texts in read_guard_examples().items() for text in texts}
    return [Text(text, kind, reader.read(text)) for text, kind in kinds.items()]


def table_of(texts: Sequence[Text]) -> Table:
    terms = [terms_of(passage) for text in texts for passage in text.passages]
    owners = np.repeat(np.arange(len(texts)), [len(text.passages) for text in texts])
    starts = np.searchsorted(owners, np.arange(len(texts)))
    rarity = _rarity([terms[start] for start in starts])
    columns = DictVectorizer()
    rows = columns.fit_transform(vector(each, rarity) for each in terms)
    return Table(texts, rarity, columns.feature_names_, rows, owners, starts)


def _rarity(wholes: Sequence[Terms]) -> dict[str, float]:
    counts = Counter(
        term for terms in wholes for term in terms.words | terms.neighbours | terms.letters
    )
    common = {term: count for term, count in counts.items() if count >= _FEWEST_TEXTS}
    rarity = {term: round(math.log(len(wholes) / n) + 1, 1) for term, n in common.items()}
    signs = (sign for terms in wholes for sign in terms.signs)
    return rarity | dict.fromkeys(signs, load_guard_rules().training.sign_weight)


def fitted(table: Table, guard: str, used: Any) -> Model:
    """One guard's model, from the texts that `used` marks.

    Every passage of another kind of text is harmless to this guard, but only the whole of one of
    its own is known to raise it. Distress may hold any other guard's words, so it teaches no other.
    """
    settings = load_guard_rules().training
    kinds = np.array([text.kind for text in table.texts])[table.owners]
    is_whole = np.isin(np.arange(len(kinds)), table.starts)
    own = np.isin(kinds, _DISTRESS) if guard == "crisis" else kinds == guard
    raising = used[table.owners] & own & is_whole
    others = used[table.owners] & ~own & ~np.isin(kinds, _DISTRESS)
    against = others * np.where(kinds == "ordinary", 1.0, settings.hard_weight)
    each = raising * settings.raising_weight * against.sum() / raising.sum()
    chances = np.where(kinds == "unsure", settings.unsure_chance, 1.0)
    # A row is given once for each side on which it has weight, so an unsure one is given twice.
    weights = np.stack([against + each * (1 - chances), each * chances])
    sides, rows = np.nonzero(weights)
    model = LogisticRegression(
        C=settings.cost, solver="liblinear", dual=True, tol=0.1, max_iter=1000, random_state=0
    )
    ratios = _log_ratios(table.rows, raising, against * is_whole)
    scales = 1 - settings.contrast + settings.contrast * np.abs(ratios)
    model.fit(table.rows[rows].multiply(scales), sides, sample_weight=weights[sides, rows])
    return Model(model.coef_[0] * scales, float(model.intercept_[0]))


def _log_ratios(rows: Any, raising: Any, against: Any) -> Any:
    """How much commoner each term is on one side, as naive Bayes has it.

    Scaling by this lets a rare but telling word outweigh the common ones around it.
    """
    own, other = (rows.sign().T @ side + _PRIOR_COUNT for side in (raising, against))
    return np.log(own / own.sum()) - np.log(other / other.sum())


def classifier_of(table: Table) -> Classifier:
    models = {guard: fitted(table, guard, np.ones(len(table.texts), bool)) for guard in GUARDS}
    weights = {
        guard: {
            term: round(weight, 2)
            for term, weight in zip(table.terms, model.weights.tolist(), strict=True)
            if abs(weight) >= _LEAST_WEIGHT
        }
        for guard, model in models.items()
    }
    bias = {guard: round(model.bias, 2) for guard, model in models.items()}
    return Classifier(table.rarity, weights, bias, learned_from())


def held_out_odds(table: Table, guard: str, folds: int) -> list[Any]:
    """The log-odds of each text's passages, by a model that has not seen that text."""
    fold_of = np.random.default_rng(0).integers(folds, size=len(table.texts))
    odds = np.zeros(len(table.owners))
    for fold in range(folds):
        held = fold_of[table.owners] == fold
        model = fitted(table, guard, fold_of != fold)
        odds[held] = table.rows[held] @ model.weights + model.bias
    return np.split(odds, table.starts[1:])


def cross_validate(table: Table, folds: int) -> None:
    rules, totals = load_guard_rules(), Counter(text.kind for text in table.texts)
    for name, guard in rules.by_name.items():
        raised: Counter[tuple[str, str]] = Counter()
        for text, odds in zip(table.texts, held_out_odds(table, name, folds), strict=True):
            chance = blended(odds, rules.passages.context)
            if flag := flag_of(name, guard, chance, text.passages[0].signs):
                raised[text.kind, flag.level] += 1
        for (kind, level), count in sorted(raised.items()):
            print(f"{name} is {level} on {count / totals[kind]:.2%} of {totals[kind]} {kind} texts")


def write(classifier: Classifier) -> None:
    data = orjson.dumps(classifier._asdict(), option=orjson.OPT_SORT_KEYS)
    CLASSIFIER.write_bytes(gzip.compress(data, mtime=0))


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("--folds", type=int, help="Cross-validate with this many folds.")
    folds, table = parser.parse_args().folds, table_of(read_texts())
    if folds:
        cross_validate(table, folds)
    else:
        write(classifier_of(table))


if __name__ == "__main__":
    main()
