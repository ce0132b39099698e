"""The page, the terminal and the API tell one study, and one reconciliation, one way."""

import datetime as dt
import json
import re

import pytest

from horalens import engine
from horalens.app.dashboard.navigation import page_path
from horalens.app.dashboard.sensitivity.controls import study_of
from horalens.app.present.sensitivity import two_times
from horalens.app.present.sensitivity.times import clock_change
from horalens.engine.sensitivity.holds import share_text
from tests.dashboard import live_data, own
from tests.outputs.drawn import (
    ON,
    Typed,
    essentials,
    missing,
    page_text,
    seeded_births,
    terminal_text,
)
from tests.pseudo import bypassed
from tests.scrubbed import shown

SAMPLE = Typed("1990-06-15", "10:30", "Mumbai", sex="male")
# Its Moon changes pada within the minute, and the koota total with it.
AT_A_PADA = SAMPLE._replace(time="14:33:30")
SWATI = ("--partner-nakshatra=Swati", "--partner-pada=1")
OTHER = ("--lagna=Simha 23.36", "--dasha=Sa-Ju", "--dasha-ends=2028-06-29")
SENTENCES = ("says", "because", "summary", "theirs", "ours", "gives", "read_as", "notices")


def page_of(typed, language="en"):
    """The birth is typed on another page, so that it is searched only once."""
    app = typed.page("record", language=language)
    return app.switch_page(str(page_path("sensitivity"))).run()


def with_folds(app, *folds):
    for fold in folds:
        app.session_state[f"opened {fold}"] = True
    return app.run()


def with_the_other_program(app):
    with_folds(app, "other program")
    app.text_input(key=own(app, "other.lagna")).set_value("Simha 23.36")
    app.text_input(key=own(app, "other.dasha")).set_value("Sa-Ju")
    app.date_input(key=own(app, "other.ends")).set_value(dt.date(2028, 6, 29))
    return with_folds(app, "other program")


def figures_of(result):
    """What the JSON says, in the words that a reader should meet."""
    yield f"{len(result['flips'])} flip"
    yield f"{len(result['steady'])} of {len(result['steady']) + len(result['shares'])} conclusions"
    if result["birth"]["time"] is None:
        for row in result["shares"]["decision.career.verdict"]:
            yield f"{row['value']} {share_text(row['share'])}"


def without_sentences(value):
    if isinstance(value, dict):
        return {
            key: [*item] if key in SENTENCES and isinstance(item, dict) else without_sentences(item)
            for key, item in value.items()
            if key not in SENTENCES or isinstance(item, dict)
        }
    return list(map(without_sentences, value)) if isinstance(value, list) else value


@pytest.mark.parametrize("typed", seeded_births(29, each=1), ids=str)
def test_page_and_terminal_have_the_same_headline_figures_and_caveats(typed, cli, rulebook):
    minutes = typed.uncertainty or 5
    command = ("flips", *typed.flags(), f"--window={minutes}")
    outputs = {
        "page": page_text(app := page_of(typed)),
        "terminal": terminal_text(cli, *command),
    }
    if typed.time:
        reading = engine.find_flips(typed.birth, rulebook, ON, minutes)
        assert cli(*command, "--on", ON, "--json").json == reading.as_json()
    else:  # A whole day is slow to search, and the page has kept it.
        reading = study_of(typed.birth, rulebook, ON, None, None)
    result = reading.as_json()
    shared = [two_times.lead(reading, "career"), *clock_change(reading)]
    assert missing([*figures_of(result), *essentials(shared)], **outputs) == []
    # The terminal sets two times side by side, which on the page are two places of the scrubber.
    (data,) = live_data(app, "scrubber")
    early, late = (shown(data, second)["verdicts"][0].split()[1] for second in reading.opening)
    verdicts = early if early == late else f"{early} → {late}"
    assert missing([f"{verdicts} for career"], terminal=outputs["terminal"]) == []


def test_a_reconciliation_reads_alike(cli):
    result = cli("reconcile", *SAMPLE.flags(), *OTHER, "--json").json
    assert result["explanations"][0]["changes"][0]["value"] == "tropical_signs"
    outputs = {
        "page": page_text(with_the_other_program(page_of(SAMPLE))),
        "terminal": terminal_text(cli, "reconcile", *SAMPLE.flags(), *OTHER),
    }
    rows = (" ".join(result[whose].values()) for whose in ("theirs", "ours"))
    assert missing([result["says"], result["read_as"]["Lagna"], *rows], **outputs) == []


@pytest.mark.parametrize(("sex", "side", "partner"), [("male", "a", "b"), ("female", "b", "a")])
def test_a_partner_is_scored_as_the_ledger_scores_the_groom_against_the_bride(
    cli, sex, side, partner
):
    typed = AT_A_PADA._replace(sex=sex)
    pair = (*typed.flags(f"{side}-"), f"--{partner}-nakshatra=Swati", f"--{partner}-pada=1")
    ledger = cli("match", *pair, "--json").json
    assert ledger["total"] != ledger["reverse_total"]
    command = ("flips", *typed.flags(), *SWATI, "--window=1", "--fact=koota", "--json")
    (flip,) = cli(*command).json["flips"]
    assert flip["before"] == ledger["total"]
    app = page_of(typed)
    app.toggle(key=own(app, "sensitivity.partner")).set_value(True).run()
    assert f"the koota total goes from {flip['before']} to {flip['after']}" in page_text(app)
    (chosen,) = cli(*command, "--direction=a_to_b").json["flips"]
    assert chosen["before"] == ledger["total" if side == "a" else "reverse_total"]


def test_times_past_a_change_of_the_clocks_say_what_the_clocks_showed(cli):
    typed = Typed("2021-03-14", "01:59", "New York")
    command = ("flips", *typed.flags(), "--window=5")
    assert cli(*command, "--on", ON, "--json").json["clock_change"] == {
        "at": "2021-03-14T02:00:00-05:00",
        "utc_offset_seconds_before": -5 * 3600,
        "utc_offset_seconds_after": -4 * 3600,
    }
    outputs = {
        "page": page_text(page_of(typed)),
        "terminal": terminal_text(cli, *command),
    }
    expected = ["02:04 (03:04 by the clocks)", "The clocks went from UTC-05:00 to UTC-04:00"]
    assert missing(expected, **outputs) == []


def test_no_line_of_the_terminal_bypasses_the_catalogue(cli, pseudo):
    for command in (
        ("flips", *AT_A_PADA.flags(), *SWATI, "--window=30"),
        ("flips", *SAMPLE._replace(time="").flags(), "--fact=bazi", "--fact=decision.love"),
        ("reconcile", *SAMPLE.flags(), *OTHER),
        ("reconcile", *SAMPLE.flags(), "--lagna=Leo", "--rahu=Cp"),
    ):
        text = terminal_text(cli, *command, "--lang=hi")
        assert bypassed(text, ["Mumbai Maharashtra India default"]) == []


@pytest.mark.parametrize("command", [("flips", "--window=31", *SWATI), ("reconcile", *OTHER)])
def test_rewording_changes_no_id_in_the_json(cli, pseudo, command):
    english, reworded = (
        cli(*command, *SAMPLE.flags(), "--on", ON, "--json", f"--lang={code}").json
        for code in ("en", "hi")
    )
    assert english != reworded
    assert without_sentences(english) == without_sentences(reworded)


def test_no_line_of_the_page_bypasses_the_catalogue(pseudo):
    app = with_the_other_program(page_of(SAMPLE._replace(uncertainty=30), "hi"))
    lines = []
    for group in ("main", "decision", "lagna", "graha dasha", "canon", "bazi"):
        app.session_state["sensitivity.group"] = group
        with_folds(app, "all flips", "other flips", "other program")
        (plot,) = (json.loads(each.proto.spec) for each in app.get("plotly_chart"))
        bars, names = plot["data"][0], plot["layout"]["yaxis"]["ticktext"]
        drawn = "\n".join([*bars["text"], *bars["hovertext"], *names])
        controls = [getattr(each, "label", "") for each in app.main if each.type != "html"]
        grids = [grid.value.to_csv() for grid in app.main.dataframe]
        lines += [page_text(app), drawn, *controls, *grids]
    text = re.sub("<[^>]*>", " ", "\n".join(lines))
    assert bypassed(text, ["Mumbai Maharashtra India default"]) == []
