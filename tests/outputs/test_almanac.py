"""The almanac and the muhurtas are the same on the page, in the terminal, a PDF and a calendar."""

import datetime as dt
import json

from icalendar import Calendar

from horalens.app.present import almanac, muhurta
from horalens.engine import Chart
from horalens.engine.readings.almanac import read_almanac
from horalens.engine.readings.muhurta import read_muhurta
from tests.app.pdf.papers import pages_of
from tests.dashboard import press, type_in, visible_text
from tests.outputs.drawn import Typed, essentials, missing, page_text, terminal_text
from tests.pseudo import bypassed

ON = dt.date(2027, 4, 15)
GROOM = Typed("1990-06-15", "10:30", "Mumbai", uncertainty=90, sex="male")
BRIDE = Typed("1998-03-21", "", "Pune")
WEDDING = ("muhurta", "--for", "wedding", "--to", "2027-05-15", *GROOM.flags())
MONTH = ("panchanga", "--date", "2027-04-01", "--days", "30", "--place", "Mumbai")


def files(cli, folder, *arguments):
    pdf, ics = folder / "a.pdf", folder / "a.ics"
    text = terminal_text(cli, *arguments, "--pdf", pdf, "--ics", ics, on=ON)
    events = Calendar.from_ical(ics.read_bytes()).walk("VEVENT")
    assert len({event["uid"] for event in events}) == len(events)
    return text, "\n".join(pages_of(pdf.read_bytes())), events


def test_a_month(cli, tmp_path, rulebook):
    reading = read_almanac(GROOM.birth, dt.date(2027, 4, 1), 30, rulebook)
    terminal, pdf, events = files(cli, tmp_path, *MONTH)
    app = GROOM.page("almanac", ON)
    noted = [event.title for day in reading.days for event in day.events]
    calendar = " ".join(event["summary"] for event in events)
    assert missing(noted, page=page_text(app), terminal=terminal, pdf=pdf, ics=calendar) == []
    assert len(events) == 30 + len(noted)
    day = essentials([almanac.headline(reading, reading.days[14])])
    alone = terminal_text(cli, "panchanga", "--place", "Mumbai", on=ON)
    assert missing(day, page=page_text(app), terminal=alone) == []
    assert "1 May 2027 at Mumbai" in press(app, "Next month")
    assert "rise and set" in visible_text(type_in(app, {"Where": "Longyearbyen"}))


def test_a_search(cli, tmp_path, rulebook):
    chart, partner = (Chart(each.birth, rulebook) for each in (GROOM, BRIDE))
    reading = read_muhurta(chart, "marriage", ON, None, dt.date(2027, 5, 15), partner=partner)
    terminal, pdf, events = files(cli, tmp_path, *WEDDING, *BRIDE.flags("partner-"))
    app = GROOM.page("almanac", ON)
    app.session_state["almanac.section"] = "muhurta"
    type_in(app.run(), {"To": reading.last, "Counted from": "couple"}, app.main)
    type_in(app, {"Date of birth": BRIDE.date, "Place": BRIDE.place}, app.main)
    expected = essentials(muhurta.present(reading))
    assert missing(expected, page=page_text(app), terminal=terminal, pdf=pdf) == []
    starts = [reading.moment(window.start_jd) for window in reading.windows]
    assert [event.start for event in events[: len(starts)]] == starts
    type_in(app, {"Look at one day, or click it above": dt.date(2027, 5, 6)})
    assert "6 May 2027 has no window" in visible_text(app)
    assert "is before the first" in visible_text(type_in(app, {"To": dt.date(2027, 4, 1)}))


def test_the_commands_keys_and_errors(cli, tmp_path):
    found = cli(*WEDDING, "--where", "London", "--limit", "2", "--on", ON, "--json").json
    assert [window["start"][-6:] for window in found["windows"]] == ["+01:00"] * 2
    lines = tmp_path / "lines.jsonl"
    site = {"date": "2026-06-01", "lat": 23.18, "lon": 75.79, "tz": 5.5}
    lines.write_text("\n".join(map(json.dumps, (site, site | {"days": 0}, {"date": "2026-06-01"}))))
    good, *bad = map(json.loads, cli("panchanga", "--batch", lines).out.splitlines())
    assert (good["days"][0]["amanta_month"], good["days"][0]["adhika"]) == ("Jyeshtha", True)
    assert [each["error"]["code"] for each in bad] == ["INVALID_RANGE", "MISSING_PLACE"]
    lines.write_text(json.dumps({"for": "journey", "from": "2027-08-01", "to": "2027-08-05"}))
    found = cli("muhurta", *GROOM.flags(), "--on", ON, "--batch", lines).json
    assert (found["windows"], "Venus" in found["barred"][0]["reason"]) == ([], True)


def test_both_are_wholly_in_hindi(cli):
    one_day = ("panchanga", "--place", "Mumbai")
    barred = ("muhurta", "--for", "housewarming", "--from", "2027-07-01", *GROOM.flags())
    for arguments in (MONTH, one_day, barred, (*WEDDING, *BRIDE.flags("partner-"))):
        text = terminal_text(cli, *arguments, "--lang", "hi", on=ON)
        assert bypassed(text, [GROOM.birth.place, "default"]) == []
