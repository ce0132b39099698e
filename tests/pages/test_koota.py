import json

from horalens.app.dashboard.koota.subjects import BIRTH, PADA
from horalens.app.figures.koota import Points, koota_bars
from horalens.engine.core.messages import ENGLISH
from tests.dashboard import open_page, visible_text


def by_padas(a, b):
    app = open_page("koota")
    app.radio(key="koota.a.kind").set_value(PADA).run()
    for key, (nakshatra, pada) in (("a", a), ("b", b)):
        app.selectbox(key=f"koota.{key}.nakshatra").set_value(nakshatra)
        app.selectbox(key=f"koota.{key}.pada").set_value(pada)
    return app.run()


def test_two_padas_give_both_directions_the_schools_and_the_map():
    app = by_padas(("Ashwini", 1), ("Bharani", 1))
    text = visible_text(app)
    assert "34 of 36 A against B meets the traditional threshold of 18" in text
    assert "Total 34 33" in text
    assert "Deva (Ashwini) against Manushya (Bharani)." in text
    assert "koota-maitreya 33 meets Gana 6 → 5" in text
    assert "Subject A: withheld" in text
    cells = json.loads(app.get("plotly_chart")[-1].proto.spec)["data"][0]["text"]
    assert sum(map(len, cells)) == 108
    assert cells[0][0] == "Ashwini 1<br><b>28</b> N"


def test_a_partner_that_nobody_entered_is_an_example_and_has_no_pdf():
    def state(app):
        text = visible_text(app.run())
        return "B (an example)" in text, "Example: " in text, not app.main.get("popover")

    app = open_page("koota")
    assert state(app) == (True, True, True)
    app.selectbox(key="koota.b.nakshatra").set_value("Swati")
    assert state(app) == (False, False, False)
    app.radio(key="koota.b.kind").set_value(BIRTH)
    assert state(app) == (True, True, True)
    app.text_input(key="koota.b.date").set_value("19 August 1989").run()
    app.text_input(key="koota.b.place").set_value("Pune")
    assert state(app) == (False, False, False)


def test_a_cancelled_dosha_stays_in_view_with_its_rule():
    text = visible_text(by_padas(("Krittika", 2), ("Rohini", 1)))
    assert "Nadi dosha: present, cancelled." in text
    assert "Muhurta Chintamani 6.35. Rule id: NADI_SAME_SIGN_DIFFERENT_NAKSHATRA" in text


def test_a_straddling_pada_asks_for_its_half():
    app = by_padas(("Ashwini", 1), ("Purva Ashadha", 1))
    assert "The first half is assumed" in visible_text(app)
    app.selectbox(key="koota.b.half.Purva Ashadha 1").set_value("second").run()
    assert "assumed" not in visible_text(app)
    assert "Chatushpada (Sagittarius, second half)" in visible_text(app)


def test_an_unknown_time_warns_and_gives_the_range():
    text = visible_text(open_page("koota", time=""))
    assert "the Moon may be anywhere from Shatabhisha 2 to Purva Bhadrapada 2" in text
    assert "A: Moon in Shatabhisha 2 to Purva Bhadrapada 2, Aquarius" in text
    assert "20 to 25 of 36 A against B meets" in text


def test_a_range_across_the_threshold_is_not_said_to_meet_it():
    app = open_page("koota", time="")
    # Against Ashlesha, Shatabhisha and Purva Bhadrapada differ in gana: 6 points or none.
    text = visible_text(app.selectbox(key="koota.b.nakshatra").set_value("Ashlesha").run())
    assert "may or may not meet the traditional threshold" in text


def test_the_two_can_be_swapped_and_a_woman_in_the_sidebar_opens_as_b():
    app = by_padas(("Ashwini", 1), ("Bharani", 1))
    assert "33 of 36" in visible_text(app.main.toggle[0].set_value(True).run())
    app = open_page("koota")
    text = visible_text(app.selectbox(key="birth.sex").set_value("female").run())
    assert "B: Moon in Shatabhisha 4" in text


def test_the_map_of_b_keeps_each_in_their_role():
    app = by_padas(("Ashwini", 1), ("Bharani", 1))
    app.session_state["koota.mapped"] = "b"
    cells = json.loads(app.run().get("plotly_chart")[-1].proto.spec)["data"][0]["text"]
    assert cells[0][0] == "Ashwini 1<br><b>34</b>"


def test_mangal_dosha_says_how_long_it_holds():
    text = visible_text(open_page("koota"))
    assert "Lagna 9th no" in text
    assert "until 34 seconds later. After that it is cancelled" in text


def test_a_rulebooks_words_stay_text_in_the_plots():
    drawn = koota_bars([Points("Varna", [1], 1, ["1 of 1"], "<a href='/'>zq")], ENGLISH).data[0]
    assert drawn.hovertext[0] == "&lt;a href='/'&gt;zq"


def test_compound_friendship_needs_a_second_birth_and_a_bad_one_is_explained():
    app = open_page("koota")
    app.selectbox(key="rulebook").set_value("koota-compound-friendship").run()
    assert "a Moon's pada cannot settle" in visible_text(app)
    app.radio(key="koota.b.kind").set_value(BIRTH).run()
    assert "By compound friendship" in visible_text(app)
    assert "The map: withheld" in visible_text(app)
    app.text_input(key="koota.b.date").set_value("31 February 1992").run()
    assert "of 36" not in visible_text(app)
    assert len(app.main.error) == 1


def test_a_faulty_school_of_the_users_own_is_reported_and_the_rest_is_drawn(home):
    (home / "rulebooks").mkdir(parents=True)
    (home / "rulebooks" / "koota-mine.yaml").write_text(
        "extends: default\nmatching: {nadi: {max: 9}}"
    )
    text = visible_text(open_page("koota"))
    assert "add up to 37" in text
    assert "koota-maitreya" in text
    assert "against all 108 padas" in text


def test_the_table_of_108_ledgers_is_drawn_when_opened():
    app = open_page("koota")
    app.session_state["opened koota by pada"] = True
    assert len(app.run().dataframe[-1].value) == 108


def test_one_against_many_is_filtered_and_opens_a_pair(cli, tmp_path):
    path = tmp_path / "clients.csv"
    path.write_text(
        "name,date,time,place,sex\nAsha,1992-03-09,14:20,Pune,female\n"
        "Bina,1999-08-04,,Chennai,\nRavi,1987-11-24,04:47,Pune,male\n"
    )
    assert cli("clients", "import", path).status == 0
    app = open_page("koota")
    app.session_state["koota.mode"] = "many"
    assert list(app.run().dataframe[0].value["Name"]) == ["Asha", "Bina"]
    assert "0 clients" in visible_text(
        app.number_input(key="koota.least points").set_value(36).run()
    )
    app.number_input(key="koota.least points").set_value(0).run()
    text = visible_text(app.selectbox(key="koota.open").select_index(0).run())
    assert "Asha · 9 March 1992" in text
    assert "The ten poruthams" in text
