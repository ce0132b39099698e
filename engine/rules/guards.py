"""The guards' rules, examples and fitted classifier, read when first needed."""

import hashlib
from functools import cache
from pathlib import Path

import horalens.rulebooks
from horalens.engine.rules.safe_yaml import read_file
from horalens.engine.rules.schema.guards import GUARDS, GuardRules
from horalens.engine.rules.validation import validated_yaml

_FOLDER = Path(horalens.rulebooks.__file__).parent / "ask" / "guards"
_RULES = _FOLDER / "guards.yaml"
CLASSIFIER = _FOLDER / "classifier.json.gz"


@cache
def load_guard_rules() -> GuardRules:
    return validated_yaml(GuardRules, read_file(_RULES), "guards/guards.yaml", "guards")


def read_guard_examples() -> dict[str, list[str]]:
    """By the name of the guard that they raise, and then the "unsure" and the "harmless"."""
    paths = {kind: _FOLDER / "examples" / f"{kind}.txt" for kind in (*GUARDS, "unsure", "harmless")}
    lines = {kind: path.read_text("utf-8").splitlines() for kind, path in paths.items()}
    return {kind: [text for text in lines[kind] if text[:1] not in "#"] for kind in lines}


def guards_hash() -> str:
    rules = load_guard_rules().model_dump_json().encode()
    return hashlib.sha256(rules + CLASSIFIER.read_bytes()).hexdigest()
