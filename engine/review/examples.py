"""Running a rulebook's named examples."""

from dataclasses import dataclass

from horalens.engine.birth.intake import make_birth
from horalens.engine.core.birth import Birth, require_supported
from horalens.engine.core.errors import (
    InputError,
    RulebookError,
    quoted,
    with_suggestion,
)
from horalens.engine.core.messages import msg
from horalens.engine.core.words import joined
from horalens.engine.review.birth_batch import Cohort
from horalens.engine.review.families import FAMILIES
from horalens.engine.rules.rulebook import Rulebook
from horalens.engine.rules.schema.examples import Example, ExampleBirth

_TOLERANCE = 0.05


@dataclass(frozen=True, slots=True)
class Check:
    example: str
    key: str
    expected: object
    actual: object
    passed: bool


def run_examples(rulebook: Rulebook) -> list[Check]:
    checks = []
    for name, example in rulebook.examples.items():
        try:
            require_supported(example.on, msg("as-of date"))
            partner = _birth(example.partner) if example.partner else None
            cohort = Cohort([_birth(example.birth)], partner, example.on)
            for key, expected in example.expect.items():
                actual = _actual(key, example, cohort, rulebook)
                checks.append(Check(name, key, expected, actual, _agree(expected, actual)))
        except InputError as error:
            message = msg(
                "Rulebook {rulebook}, example {name}: {cause}",
                rulebook=rulebook.name,
                name=quoted(name),
                cause=error.message,
            )
            raise RulebookError("RULEBOOK_INVALID", message) from None
    return checks


def _birth(given: ExampleBirth) -> Birth:
    return make_birth(**given.model_dump())


def _actual(key: str, example: Example, cohort: Cohort, rulebook: Rulebook) -> object:
    """ "decision.career" is a label, and "decision.career.score" the number behind it."""
    name, _, item = key.partition(".")
    if name not in FAMILIES:
        starts = joined((f"`{known}.`" for known in FAMILIES), "or")
        message = msg("{key} must start with {starts}", key=quoted(key), starts=starts)
        raise InputError("UNKNOWN_RESULT", message)
    if name == "matching" and example.partner is None:
        raise InputError("UNKNOWN_RESULT", msg("{key} needs a `partner`.", key=quoted(key)))
    family = FAMILIES[name].for_item(item)
    known = family.items(rulebook)
    bare = item if item in known else item.removesuffix(f".{family.number_name}")
    if bare not in known:
        missing = msg("`{family}` has no result {name}.", family=name, name=quoted(bare))
        one = msg("One that it has is {name}.", name=quoted(next(iter(known), "")))
        raise InputError("UNKNOWN_RESULT", with_suggestion(missing, bare, known, one))
    label, number = family.read(cohort, rulebook)[0].get(bare, family.missing)
    return label if bare == item else number


def _agree(expected: object, actual: object) -> bool:
    if isinstance(expected, int | float) and isinstance(actual, int | float):
        return abs(expected - actual) <= _TOLERANCE
    return str(expected).strip().casefold() == str(actual).casefold()
