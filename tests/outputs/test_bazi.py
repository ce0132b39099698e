"""The page, the terminal, the PDF and the API tell one BaZi reading one way."""

import json
import re
from fractions import Fraction

import pytest

from horalens import engine
from horalens.app.dashboard import pdf_buttons
from horalens.app.pdf.typeset import typeset
from horalens.app.present.bazi.whole import present
from horalens.engine.bazi.terms import score_text
from horalens.engine.core.ganzhi import Element
from horalens.engine.core.plain import translated
from tests.app.pdf.papers import hide_system_fonts, install_font, pages_of
from tests.dashboard import control, open_page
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
from tests.pseudo import PSEUDO, bypassed

SAMPLE = Typed("1990-06-15", "10:30", "Mumbai", sex="male")
KIND = ("--kind", "bazi")
FOLDS = ("provisional", "chart working", "years", "months", "pillar working", "gods working")
CONTROLS = ("weights", "gods", "clock", "lunar date")


def opened(app, *panels):
    """AppTest forgets that a panel is open."""
    for panel in panels:
        app.session_state[f"opened bazi {panel}"] = True
    return app.run()


def figures_of(result):
    """What the JSON says, in the words that a reader should meet."""
    timing, unsure = result["timing"]["strength"], result["provisional"]
    score = score_text(timing["score"], timing["shift"])
    yield f"{timing['label']} {score} for {result['annual']['year']}"
    yield "Provisional " * result["holds"]["provisional"] + result["holds"]["says"]
    yield " ".join(
        f"{name} {domain['label']}"
        + " provisional" * (f"timing.strength.domains.{name}.tier" in unsure)
        for name, domain in timing["domains"].items()
    )
    yield from filter(None, result["pillars"].values())
    yield from result["luck"]["pillars"]
    yield f"in the {result['pattern']} pattern"
    yield from (step["fact"] for step in (*timing["low_confidence"], *timing["flags"]))
    if "pillars.hour" in unsure:
        yield f"Hour pillar {unsure['pillars.hour'][0]['value']} for"
    if dates := result["luck"]["start_range"]:
        yield "leaves its start open"
        assert dates[0] <= result["luck"]["start_date"] <= dates[1]
    yield result["notice"]


@pytest.mark.parametrize("typed", seeded_births(17, each=1), ids=["known", "uncertain", "unknown"])
def test_every_output_has_the_same_headline_figures_and_caveats(typed, cli, tmp_path, rulebook):
    reading = engine.read_bazi(typed.birth, rulebook, ON)
    result = cli("bazi", *typed.flags(), "--on", ON, "--json").json
    assert result == engine.bazi_json(reading)
    outputs = {
        "page": page_text(opened(typed.page("bazi"), *FOLDS)),
        "terminal": terminal_text(cli, "bazi", *typed.flags()),
        "pdf": pdf_text(cli, tmp_path, *KIND, *typed.flags()),
    }
    expected = [*figures_of(result), *essentials(present(reading, reading.lead))]
    assert missing(expected, **outputs) == []


def test_no_line_bypasses_the_catalogue(cli, tmp_path, pseudo):
    typed = SAMPLE._replace(time="")
    flags = (*typed.flags(), "--lang", "hi", "--useful", "fire")
    app = opened(typed.page("bazi", language="hi"), *FOLDS, *CONTROLS)
    controls = [each for each in app.main if isinstance(getattr(each, "label", None), str)]
    maps = [json.loads(each.proto.spec) for each in app.get("plotly_chart")]
    assert len(maps) == 2
    page = [
        re.sub(r"\[class.*", "", page_text(app).partition(".hl-strokes")[0]),  # No style sheets.
        *(each.label for each in controls),
        *(option for each in controls for option in getattr(each, "options", ())),
        *(text for each in maps for text in each["data"][1]["hovertext"]),
        *(t for each in maps for axis in "xy" for t in each["layout"][f"{axis}axis"]["ticktext"]),
    ]
    text = "\n".join(page).replace("<br>", " ").replace("<b>", "").replace("</b>", "")
    text += terminal_text(cli, "bazi", *flags) + pdf_text(cli, tmp_path, *KIND, *flags)
    sources = [rule.source.written for rule in rules_in(engine.load_rulebook().bazi)]
    assert bypassed(text, [typed.birth.place, "default", *sources]) == []


def rules_in(section):
    for _, value in section:
        if hasattr(value, "source"):
            yield value
        else:
            yield from rules_in(value)


def test_every_line_of_working_is_a_message_and_no_value_is(rulebook):
    def leaves(value, key=""):
        if isinstance(value, dict | list):
            items = value.items() if isinstance(value, dict) else ((key, each) for each in value)
            return [leaf for name, item in items for leaf in leaves(item, name)]
        return [(key, value)]

    for typed in seeded_births(5, each=8):
        result = engine.bazi_json(engine.read_bazi(typed.birth, rulebook, ON, [Element.FIRE]))
        del result["birth"], result["rulebook"]
        withheld = translated(result.pop("withheld"), PSEUDO)
        assert bypassed("\n".join(withheld.values())) == []
        for (key, english), (_, said) in zip(
            leaves(result), leaves(translated(result, PSEUDO)), strict=True
        ):
            if key in ("fact", "rule", "says", "because", "notice"):
                assert bypassed(said) == []
            else:
                assert said == english


def test_an_uncertain_hour_is_shared_between_its_pillars(rulebook):
    # From 10:30 to 11:10 there are 1,800 seconds of the Si hour, and 601 of the Wu hour.
    birth = SAMPLE._replace(time="10:50", uncertainty=20).birth
    reading = engine.read_bazi(birth, rulebook, ON)
    shares = {str(pillar): share for pillar, share in reading.provisional["pillars.hour"].items()}
    assert shares == {"GuiSi": Fraction(1800, 2401), "JiaWu": Fraction(601, 2401)}
    assert "pillars.day" not in reading.provisional
    first, last = reading.luck_start_range
    assert (last - first).days in (3, 4)  # Twelve minutes stand for a day.
    assert engine.read_bazi(SAMPLE.birth, rulebook, ON).provisional == {}


def test_a_tier_is_provisional_exactly_when_some_hour_gives_another(rulebook):
    for typed in seeded_births(9, each=8)[16:]:
        reading = engine.read_bazi(typed.birth, rulebook, ON)
        from_noon = (-43200, *range(-11 * 3600, 43200, 7200), 43199)
        births = map(typed.birth.shifted, from_noon)
        others = [engine.read_bazi(birth, rulebook, ON).tiers["strength"] for birth in births]
        differs = [
            any(o[at] != own for o in others) for at, own in enumerate(reading.tiers["strength"])
        ]
        year = reading.period("strength", reading.span)
        assert [name in year.provisional for name in year.ratings] == differs
        assert reading.hold("strength").provisional == differs[0]


def test_taboo_gods_that_leave_another_hour_no_useful_one_are_no_error(cli):
    flags = ("bazi", *SAMPLE._replace(time="").flags(), "--on", ON, "--json")
    for taboo in ("earth,metal", "wood,water", "fire,wood"):
        ran = cli(*flags, "--taboo", taboo)
        useful = cli(*flags).json["schools"]["strength"]["useful"]
        assert (ran.status == 2) == all(each.lower() in taboo for each in useful)


def test_the_pages_pdf_carries_its_weights_clock_and_gods(monkeypatch):
    made = []
    monkeypatch.setattr(
        pdf_buttons, "offer_pdf", lambda document, _: made.append(typeset(document))
    )
    app = opened(open_page("bazi", time="23:30"), *CONTROLS)
    control(app, "Luck pillar's share (%)").set_value(50)
    control(app, "Day boundary").set_value("midnight")
    control(app, "Useful gods, in order").set_value([Element.WOOD])
    opened(app, *CONTROLS)
    next(each for each in app.button if each.label == "Make the PDF").click().run()
    headline = next(line for line in page_text(app).splitlines() if " for 2026, " in line)
    expected = [headline, "The day master, Xin", "Useful: wood", "luck pillar is 50% of a year"]
    assert missing(expected, pdf=" ".join(pages_of(made[0].content))) == []


def test_the_characters_print_with_a_font_or_with_none(cli, tmp_path, monkeypatch):
    hide_system_fonts(monkeypatch)
    path = tmp_path / "bazi.pdf"
    command = ("report", *KIND, *SAMPLE.flags(), "--on", ON, "-o", path, "--force", "--json")
    assert cli(*command).json["warnings"] == []
    assert "\0" not in " ".join(pages_of(path.read_bytes()))  # The box of a missing glyph.
    install_font("Triangles", "辛亥")
    assert cli(*command).json["warnings"] == []
    assert "辛亥 XinHai" in " ".join(pages_of(path.read_bytes()))


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("--kind", "tarot"), "must be birth, year or bazi"),
        (("--useful", "fire", "--no-true-solar"), "leave out --true-solar, --useful"),
        ((*KIND, "--area", "career", "--style", "south"), "no use for --area, --style"),
        ((*KIND, "--b-nakshatra", "Swati"), "no use for --b-nakshatra"),
    ],
)
def test_an_option_of_another_kind_of_report_is_refused(cli, tmp_path, arguments, cause):
    ran = cli("report", *SAMPLE.flags(), *arguments, "-o", tmp_path / "a.pdf", "--json")
    assert (ran.status, ran.json["error"]["code"]) == (2, "INVALID_OPTION")
    assert cause in ran.json["error"]["message"]
