import pytest

from horalens.app.navigation import page_path
from horalens.app.views import review_run
from horalens.engine.rules.loading import load_rulebook
from tests.dashboard import open_page, visible_text

MISTYPED = "extends: default\ndecision:\n  verdict: {yes_form: 70}"


@pytest.fixture(autouse=True)
def few_births(monkeypatch):
    monkeypatch.setattr(review_run, "USUAL_BIRTHS", 40)


def run(app):
    return visible_text(app.button(key="review.run").click().run())


def field(app, label):
    return next(box for box in app.text_input if box.label == label)


def test_it_opens_on_a_worked_review_with_both_traces():
    app = open_page("review")
    text = visible_text(app)
    assert "gentle-houses against default" in text
    assert "decision.grade.in_difficult_house.own challenging neutral" in text
    assert "Baseline: NO" in text
    assert "Candidate: WAIT" in text
    assert len(app.get("plotly_chart")) == 3


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("default", "0.0% of births changed: 0 of 40"),
        ("koota-no-cancellations", "No cancellation holds."),
        ("bazi-even-blend", "It counts 50%"),
        ("node-dignities", "Rules that could differ"),
    ],
)
def test_a_picked_candidate_is_run_on_request(name, shown):
    app = open_page("review")
    assert "have changed since" in visible_text(
        app.selectbox(key="review.picked").select(name).run()
    )
    assert shown in run(app)


def test_the_form_edits_the_yaml_and_refuses_a_bad_number_in_place():
    app = open_page("review")
    field(app, "yes from").set_value("20")
    assert "cannot be above" in visible_text(app.button(key="review.apply").click().run())
    field(app, "yes from").set_value("70")
    app.button(key="review.apply").click().run()
    assert "yes_from: 70" in app.text_area(key="review.yaml").value
    assert "decision.verdict.yes_from 65 70" in run(app)


def test_a_fault_in_the_yaml_is_shown_with_its_line_and_nothing_is_lost():
    app = open_page("review")
    app.text_area(key="review.yaml").set_value(MISTYPED).run()
    assert "line 3: decision.verdict.yes_form: This key is unknown" in visible_text(app)
    assert "yes_form: 70" in app.code[0].value
    assert app.text_area(key="review.yaml").value == MISTYPED


def test_edits_outlast_a_look_at_another_candidate_until_they_are_discarded():
    app = open_page("review")
    app.text_area(key="review.yaml").set_value(MISTYPED).run()
    for name in ("default", "gentle-houses"):
        app.selectbox(key="review.picked").select(name).run()
    assert app.text_area(key="review.yaml").value == MISTYPED
    app.button(key="review.discard").click().run()
    assert "in_difficult_house" in app.text_area(key="review.yaml").value


def test_an_upload_becomes_the_candidate_and_cannot_name_a_file(tmp_path):
    (tmp_path / "other.yaml").write_text("extends: default", "utf-8")
    app = open_page("review")
    for text, shown in (
        (f"extends: {tmp_path / 'other.yaml'}", "It must be one of default"),
        ("#" * (5 * 2**20 + 1), "over 5 MB"),
    ):
        app.file_uploader(key="review.file").set_value(("up.yaml", text.encode(), "text/yaml"))
        assert shown in visible_text(app.run())
    good = MISTYPED.replace("form", "from").encode()
    app.file_uploader(key="review.file").set_value(("up.yaml", good, "text/yaml")).run()
    assert "decision.verdict.yes_from 65 70" in run(app)


def test_a_candidate_touches_no_reading():
    app = open_page("review")
    app.text_area(key="review.yaml").set_value(MISTYPED.replace("form: 70", "from: 99")).run()
    run(app)
    assert "yes_from: 99" not in open_page("review").text_area(key="review.yaml").value
    for visitor in (open_page("decision"), app.switch_page(str(page_path("decision"))).run()):
        assert "YES 83" in visible_text(visitor)


def test_saving_keeps_the_candidate_under_its_name():
    app = open_page("review")
    app.text_input(key="review.name").set_value("mine")
    assert "Saved." in visible_text(app.button(key="review.keep").click().run())
    assert load_rulebook("mine") == load_rulebook("gentle-houses")
    assert "already have" in visible_text(app.button(key="review.keep").click().run())


def test_a_demo_offers_no_saving(monkeypatch, home):
    monkeypatch.setenv("HORALENS_DEMO", "1")
    app = open_page("review")
    assert "nothing is saved" in visible_text(app)
    assert "review.keep" not in [button.key for button in app.button]
    assert not home.exists()


def test_the_audit_and_an_empty_list_of_clients():
    app = open_page("review")
    text = visible_text(app.button(key="review.audit").click().run())
    assert "rules never fire" in text
    assert "Decision score Mahadasha" in text
    app.selectbox(key="review.source").select("Saved clients").run()
    assert "no births in the saved clients" in visible_text(app)


@pytest.mark.parametrize(
    "page", ["decision", "timeline", "paths", "record", "chart", "sensitivity"]
)
def test_a_node_with_dignities_breaks_no_page(page):
    # Rahu is in Taurus and Ketu in Scorpio, both exalted, and the Mahadasha is Rahu's.
    app = open_page(page, date="1984-04-04")
    app.selectbox(key="rulebook").select("node-dignities").run()
    assert "node-dignities" in visible_text(app)
    assert not app.error
