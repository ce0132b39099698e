"""The page, the terminal, the PDF and the API tell one match one way."""

import json
import re

import pytest

from horalens import engine
from horalens.app.dashboard.koota.subjects import BIRTH
from horalens.app.present.match import whole
from horalens.engine.rules.loading import load_rulebook, rulebook_paths
from tests.dashboard import own
from tests.outputs.drawn import (
    ON,
    Typed,
    essentials,
    missing,
    page_text,
    pdf_text,
    seeded_births,
    terminal_text,
)
from tests.pseudo import bypassed

PUNE = Typed("1998-03-21", "06:10", "Pune", sex="male")
CHENNAI = Typed("1999-08-04", "", "Chennai")
_KNOWN, _, _UNCERTAIN, _UNCERTAIN_TOO, _UNKNOWN, _UNKNOWN_TOO = seeded_births(36)
PAIRS = [
    (PUNE, _KNOWN),
    (_UNCERTAIN._replace(uncertainty=240), _UNCERTAIN_TOO),
    (_UNKNOWN, _UNCERTAIN._replace(uncertainty=240)),
    (_UNKNOWN, _UNKNOWN_TOO),
]
_THRESHOLD = {"meets": "meets", "below": "is below", "open": "may or may not meet"}
_STATES = {"present": "present, not cancelled", "cancelled": "present, cancelled"}


def flags(a, b):
    return [*a.flags("a-"), *b.flags("b-")]


def page(a, b, language="en"):
    app = a._replace(sex="male").page("koota", language=language)
    card = own(app, "koota.b")
    app.radio(key=f"{card}.kind").set_value(BIRTH).run()
    app.text_input(key=f"{card}.date").set_value(b.date).run()
    app.text_input(key=f"{card}.time").set_value(b.time)
    app.text_input(key=f"{card}.place").set_value(b.place)
    return app.number_input(key=f"{card}.uncertainty").set_value(b.uncertainty).run()


def outputs(a, b, cli, folder):
    return {
        "page": page_text(page(a, b)),
        "terminal": terminal_text(cli, "match", *flags(a, b)),
        "pdf": pdf_text(cli, folder, *flags(a, b)),
    }


def reading_of(a, b, rulebook):
    return engine.match(engine.Chart(a.birth, rulebook), engine.Chart(b.birth, rulebook), rulebook)


def figures_of(result):
    """What the JSON says, in the words that a reader should meet."""

    def span(ends):
        return " to ".join(map(str, dict.fromkeys(ends)))

    def state(dosha):
        first, *others = dosha["possible"]
        return "depends on the birth time" if others else _STATES.get(first, first)

    answer = result["answer"]
    yield f"{span(answer['range'])} of 36 A against B {_THRESHOLD[answer['threshold_result']]}"
    yield f"Total {span(answer['range'])} {span(answer['reverse']['range'])} 36"
    for row in result["kootas"]:
        yield f"{row['name']} {row['points_range'][0]}"
    for name, dosha in result["doshas"].items():
        yield f"{name} dosha {state(dosha)}"
    yield f"{span(result['porutham_range'])} of 10 poruthams agree"
    for name in ("rajju", "vedha"):
        yield f"{name} dosha {state(result[name])}"
    for key, dosha in result["mangal"].items():
        yield f"Subject {key} {state(dosha)}"
    for dosha in (*result["doshas"].values(), *result["mangal"].values()):
        yield from dosha["possible_rule_ids"]
    yield from (warning["message"] for warning in result["warnings"])
    yield from (h["says"] for holds in result["limits"].values() for h in holds.values() if h)


@pytest.mark.parametrize(("a", "b"), PAIRS, ids=["known", "uncertain", "mixed", "unknown"])
def test_every_output_has_the_same_headline_figures_and_caveats(a, b, cli, tmp_path, rulebook):
    reading = reading_of(a, b, rulebook)
    result = cli("match", *flags(a, b), "--json", "--limits").json
    assert result == engine.match_json(reading, limits=True)
    blocks = [*whole.opening(reading), *whole.details(reading, ON)]
    assert missing([*figures_of(result), *essentials(blocks)], **outputs(a, b, cli, tmp_path)) == []


def test_an_unknown_time_gives_the_range_everywhere(cli, tmp_path, rulebook):
    expected = [
        "13 to 20 of 36 A against B may or may not meet the traditional threshold of 18",
        "Nadi dosha: depends on the birth time. Depending on B's unknown birth time, it is",
    ]
    texts = outputs(PUNE, CHENNAI, cli, tmp_path)
    assert missing(expected, **texts) == []
    assert [name for name, text in texts.items() if re.search("13 of 36|is below", text)] == []
    reading = reading_of(PUNE, CHENNAI, rulebook)
    assert (reading.total, reading.total_range, reading.threshold_result) == (
        None,
        (13, 20),
        "open",
    )
    result = cli("match", *flags(PUNE, CHENNAI), "--json").json
    assert (result["answer"]["total"], result["answer"]["range"]) == (None, [13, 20])
    assert result["doshas"]["nadi"]["depends_on"] == ["b"]


def plot_labels(app):
    for chart in app.get("plotly_chart"):
        spec = json.loads(chart.proto.spec)
        labels = [trace.get(key) for trace in spec["data"] for key in ("y", "text", "hovertext")]
        labels.append(spec["layout"]["xaxis"].get("ticktext"))
        yield re.sub(r"<[^>]*>|null", " ", json.dumps(labels, ensure_ascii=False))


@pytest.mark.parametrize(("a", "b"), PAIRS[1:3], ids=["uncertain", "mixed"])
def test_no_line_bypasses_the_catalogue(a, b, cli, pseudo, tmp_path):
    app = page(a, b, "hi")
    app.session_state["opened koota by pada"] = True
    text = page_text(app.run())
    texts = [
        text,
        *plot_labels(app),
        app.dataframe[-1].value.to_csv(),
        terminal_text(cli, "match", *flags(a, b), "--lang", "hi"),
        pdf_text(cli, tmp_path, *flags(a, b), "--lang", "hi"),
    ]
    names = [f"{birth.place} {birth.zone}" for birth in (a.birth, b.birth)]
    works = re.findall(r"after [^\"]*", load_rulebook().matching.model_dump_json())
    assert bypassed("\n".join(texts), [*names, *works, *rulebook_paths()]) == []


def test_another_language_changes_only_the_sentences_of_the_json(cli, pseudo):
    def values(item):
        if isinstance(item, dict):
            sentences = ("basis", "reason", "message", "remarks", "says", "because", "rule")
            return {key: values(each) for key, each in item.items() if key not in sentences}
        return [*map(values, item)] if isinstance(item, list) else item

    command = ("match", *flags(*PAIRS[2]), "--json", "--limits")
    english, reworded = cli(*command).json, cli(*command, "--lang", "hi").json
    assert english != reworded
    assert values(english) == values(reworded)


def test_a_handout_has_no_caste_word(cli, tmp_path):
    castes = re.compile("Brahmin|Kshatriya|Vaishya|Shudra")
    assert castes.search(terminal_text(cli, "match", *flags(PUNE, CHENNAI)))
    text = pdf_text(cli, tmp_path, *flags(PUNE, CHENNAI), "--a-name=Ravi", "--b-name=Meera")
    assert (castes.search(text), "A: D9" in text) == (None, True)
