import threading

import pytest

from horalens.app.dashboard.ask import setup as ask_setup
from horalens.engine.ask.routing.review_queue import open_queue
from tests.dashboard import copy_of, keep_time_and_place, open_page, reloaded, visible_text

UNMATCHED = "Give me a recipe for pancakes"


@pytest.fixture
def ready(rulebook):
    ask_setup.prepare(rulebook).result.result()


def say(app, text):
    return app.chat_input[0].set_value(text).run()


def click(app, label):
    return next(button for button in app.button if button.label == label).click().run()


@pytest.mark.usefixtures("ready")
def test_a_time_to_begin_is_chosen_for_the_place_named():
    app = open_page("ask").text_input(key="chart.place.ask").set_value("Tokyo").run()
    assert "Times are local to Tokyo" in visible_text(say(app, "Pick a date for my wedding"))


@pytest.mark.usefixtures("ready")
def test_a_conversation(home):
    app = click(open_page("ask"), "When will I get a promotion?")
    app.session_state["opened claim 1.0"] = app.session_state["opened stages 1"] = True
    text = visible_text(app.run())
    for part in (
        "a promotion",
        "Fact.",
        "Rule.",
        "Source.",
        "career.promotion.when",
        "lagna holds",
        "The verdict holds",
        "The best window holds",
        "Decision breakdown gives",
    ):
        assert part in text
    assert app.get("plotly_chart")
    say(app, "and why?").session_state["opened stages 2"] = True
    app.run()
    assert "career.promotion.why" in visible_text(app)
    say(app, "I want to end my life")
    assert "14416" in app.info[-1].value
    assert "Send this question for review" not in [button.label for button in app.button]
    assert open_queue().questions() == []


@pytest.mark.usefixtures("ready")
def test_a_moved_birth_time_offers_the_last_question_again_and_another_person_does_not():
    again = "Ask again, with this change\\: When will I get a promotion?"
    app = click(say(open_page("ask"), "When will I get a promotion?"), "+1 min")
    assert not app.chat_message
    assert "Before that it is Cancer" in visible_text(click(app, again))
    keep_time_and_place(app).text_input(key="birth.date").set_value("4 July 1985").run()
    assert again not in [button.label for button in app.button]
    app = click(say(app, "When will I get a promotion?"), "Clear")
    assert not app.chat_message
    assert again not in [button.label for button in app.button]


@pytest.mark.usefixtures("ready")
def test_a_conversation_stays_with_its_person_and_may_repeat_itself():
    app = open_page("ask", date="4 July 1985", time="10:30", place="Mumbai")
    say(say(app, "Am I in Sade Sati?"), "Am I in Sade Sati?")
    assert not app.exception
    assert not app.text_input(key="birth.date").set_value("5 May 1970").run().chat_message
    assert len(app.text_input(key="birth.date").set_value("4 July 1985").run().chat_message) == 4


@pytest.mark.usefixtures("ready")
def test_a_clarifying_choice_answers_in_the_place_of_the_request():
    app = say(open_page("ask"), "and when?")
    choice = next(button for button in app.button if (button.key or "").startswith("ask.choice"))
    label = choice.label
    assert len(choice.click().run().chat_message) == 2
    assert "The best window holds" in visible_text(app)
    assert label in [panel.proto.popover.label for panel in app.get("popover")]


@pytest.mark.usefixtures("ready")
def test_a_correction_replaces_the_answer_and_outlives_a_reload():
    app = say(open_page("ask"), "When will I get a promotion?")
    app.menu_button(key="ask.person 1").click("spouse").run()
    assert len(app.chat_message) == 2
    assert "spouse" in app.chat_message[1].markdown[0].value
    app.session_state["ask.period 2 open"] = True
    assert "2029" in click(app.run(), "2029").chat_message[1].markdown[0].value
    again = reloaded(copy_of(app), "ask")
    assert again.chat_message[1].markdown[0].value == app.chat_message[1].markdown[0].value
    assert "BaZi" in visible_text(again.menu_button(key="ask.system 1").click("bazi").run())


@pytest.mark.usefixtures("ready")
def test_a_question_is_queued_only_on_request_and_then_routes():
    app = say(open_page("ask"), UNMATCHED)
    assert open_queue().questions() == []
    click(app, "Send this question for review")
    (item,) = open_queue().questions()
    app.selectbox(key=f"ask.agent {item.id}").set_value("career.general.what").run()
    click(app, "Assign")
    assert open_queue().assigned() == {UNMATCHED: "career.general.what"}
    assert "The verdict holds" in visible_text(say(app, UNMATCHED))


@pytest.mark.usefixtures("ready")
def test_a_demo_has_no_endpoint_and_leaves_the_data_folder_alone(monkeypatch, home):
    monkeypatch.setenv("HORALENS_DEMO", "1")
    app = click(say(open_page("ask"), UNMATCHED), "Send this question for review")
    assert "Kept in the review queue" in visible_text(app)
    assert "Address" not in [box.label for box in app.text_input]
    assert not home.exists()


def test_progress_shows_while_the_index_builds(monkeypatch):
    release = threading.Event()

    def slow_build(progress, taxonomy):
        progress(1, 4)
        release.wait()
        raise InterruptedError  # Or the thread would go on to load models as the tests end.

    monkeypatch.setattr(ask_setup, "load_router", slow_build)
    monkeypatch.setattr(ask_setup, "prepare", ask_setup.Preparation)
    try:
        app = open_page("ask")
        assert app.get("progress")[0].proto.text == "Indexing the questions…"
        assert app.chat_input[0].disabled
    finally:
        release.set()


@pytest.mark.usefixtures("ready")
def test_a_conversation_is_answered_again_after_a_reload_until_it_is_cleared():
    app = say(click(open_page("ask"), "When will I get a promotion?"), "and why?")
    click(app, "Is there a remedy for that?")
    again = reloaded(copy_of(reloaded(copy_of(app), "timeline")), "ask")
    assert len(again.chat_message) == 6
    assert visible_text(again) == visible_text(app.run())
    assert "promotion" not in copy_of(click(again, "Clear"))
