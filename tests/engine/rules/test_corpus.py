import pytest

from horalens.engine.core.errors import RulebookError
from horalens.engine.core.trace import Source
from horalens.engine.rules.corpus import citation_fault, read_corpus

FILE = """format: 1
rules:
  one:
    statement: Mars rising is bold.
    when: Mars in 1
    effects: [{about: personality.courage, tone: favourable, says: boldness}]
    source: bphs 3.1
    tier: canonical
"""


@pytest.fixture
def corpus(tmp_path):
    def read(*texts):
        paths = [tmp_path / f"{number}.yaml" for number in range(len(texts))]
        for path, text in zip(paths, texts, strict=True):
            path.write_text(text, "utf-8")
        return read_corpus(paths)

    return read


def test_the_hash_follows_the_rules_and_not_their_files(corpus):
    other = FILE.replace(" one:", " two:")
    both = corpus(FILE, other)
    assert both.files == {"one": "0.yaml", "two": "1.yaml"}
    assert both.rules["one"].domains == ("personality",)
    assert corpus(f"# A comment.\n{other}", FILE).hash == both.hash
    assert corpus(FILE, other.replace("in 1", "in 2")).hash != both.hash


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("format: 1", "format: 3", "line 1: corpus.format"),
        ("Mars in 1", "Mars on 1", "line 5: corpus.rules.one.when: At character 6"),
        ("courage", "corage", "Did you mean 'personality.courage'"),
        ("tier: canonical", "tier: classical", "has the tier canonical"),
        ("bphs 3.1", "our convention", "has the tier curated"),
        (" one:", " One rule:", "is not an id"),
        ("statement", "statment", "Did you mean 'statement'"),
        (FILE, "", "keys and values"),
    ],
)
def test_a_fault_names_its_place(corpus, old, new, message):
    with pytest.raises(RulebookError, match=message):
        corpus(FILE.replace(old, new))


def test_an_id_cannot_be_used_twice(corpus):
    with pytest.raises(RulebookError, match=r"already used in 0\.yaml"):
        corpus(FILE, FILE)


@pytest.mark.parametrize(
    ("source", "fault"),
    [
        ("bphs 24.148", None),
        ("jaimini_sutras 1.2.121", None),
        ("after common practice", None),
        ("bphs 24.148-149", "Chapter 24 of BPHS has no verse 149."),
        ("phaladeepika 24.15", "Chapter 24 of Phaladeepika has no verse 15."),
        ("bphs 98.1", "BPHS has no chapter 98."),
    ],
)
def test_citations_are_looked_up(source, fault):
    assert citation_fault(Source.parse(source)) == fault
