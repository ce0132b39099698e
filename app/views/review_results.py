"""What the Rule review page shows of a finished review or audit."""

from collections.abc import Callable

import streamlit as st

from horalens.app.figures.review import level_histogram, rule_bars, shift_histogram, transition_map
from horalens.app.text import review as words
from horalens.app.text.audit import audit_answer, audit_sections
from horalens.app.text.review_html import html_report, review_report, trace_rows
from horalens.app.theme import ACCENT, BAD
from horalens.app.widgets import as_typed, headline, plot, table
from horalens.engine.core.plain import JsonObject
from horalens.engine.core.words import coordinates, utc_offset
from horalens.engine.review.families import FAMILIES
from horalens.engine.review.review import Review
from horalens.engine.review.traces import open_birth

_LONG_TABLE = 30
_MOST_LISTED = 5000


def show_review(review: Review, result: JsonObject) -> None:
    changed, births = result["changed"], result["births"]
    headline(
        words.share(changed, births),
        f"of births changed: {changed:,} of {births:,}",
        _beneath(f"{review.candidate.name} against {review.baseline.name}", result),
        ACCENT if result["passed"] else BAD,
    )
    sections = words.review_sections(result)
    text = words.markdown(words.review_title(result), words.answer(result), result, sections)
    _downloads(lambda: review_report(review, result), text, "rule-review")
    families = words.read_families(result)
    titles = [f"{FAMILIES[n].title} ({result['families'][n]['changed']:,})" for n in families]
    for name, tab in zip(families, st.tabs(titles) if titles else (), strict=True):
        with tab:
            _family(name, result)
    *rest, record = [s for s in sections if s.key.split()[0] not in families]
    for section in rest:
        _section(section)
    if changed:
        _births(review)
    _section(record)


def _beneath(what: str, result: JsonObject) -> str:
    run = f"{what}. Births: {result['population']['summary']}. As of {result['on']}."
    return " ".join([run, *words.failures(result)])


def _downloads(report: Callable[[], bytes], text: str, name: str) -> None:
    row, icon = st.container(horizontal=True), ":material/download:"
    row.download_button("Report", report, f"{name}.html", "text/html", on_click="ignore", icon=icon)
    row.download_button("Markdown", text, f"{name}.md", on_click="ignore", icon=icon)


def _section(section: words.Section) -> None:
    st.subheader(section.title, anchor=False)
    if section.note:
        st.caption(as_typed(section.note))
    table(section.rows, f"review {section.key}", grid=len(section.rows) > _LONG_TABLE)


def _family(name: str, result: JsonObject) -> None:
    family, sections = result["families"][name], list(words.family_sections(name, result))
    st.caption(as_typed(sections[0].note))
    if family.get("rules"):
        plot(rule_bars(family["rules"]), key="review.rules")
    elif family.get("shifts"):
        figures = (
            transition_map(family["transitions"]),
            shift_histogram(family["shifts"]),
            level_histogram(family["levels"], "Scores on each side"),
        )
        for place, column in enumerate(st.columns([6, 5, 5], gap="medium")):
            with column:
                plot(figures[place], key=f"review.{name}.{place}")
    with st.expander("As tables", expanded=name == "matching"):
        for key, _, _, rows in sections:
            table(rows, f"review {key}", grid=len(rows) > _LONG_TABLE)


@st.fragment
def _births(review: Review) -> None:
    st.subheader("The births that changed", anchor=False)
    listed = review.changed_births.head(_MOST_LISTED)
    cut = f" The first {_MOST_LISTED:,} are listed." if review.changed > _MOST_LISTED else ""
    st.caption(f"Those with most results across a boundary come first.{cut}")
    table([_birth_row(review, row) for row in listed.to_dicts()], "review births", grid=True)
    left, right = st.columns([1, 3])
    run = f"{review.candidate.hash}.{review.population.count}.{listed['number'][0]}"
    number = left.number_input(
        "Open birth", 1, review.population.count, listed["number"][0], key=f"review.birth.{run}"
    )
    opened = open_birth(review, number)
    about = opened.as_json(traced=0)
    partner = about["partner"] and f"Partner: {about['partner']}"
    st.caption(as_typed(" · ".join(filter(None, [about["name"], about["birth"], partner]))))
    if not opened.changed:
        st.info("Nothing changed for this birth.")
        return
    titles = [words.result_title(result) for result in about["results"]]
    place = titles.index(right.selectbox("Result", titles))
    result = opened.result_json(place, traced=True)
    sides = {"before": "Baseline", "after": "Candidate"}
    for (side, title), column in zip(sides.items(), st.columns(2, gap="medium"), strict=True):
        with column:
            st.markdown(f"**{title}: {as_typed(words.outcome_text(result, side))}**")
            table(trace_rows(result, side), f"review trace {title}")
    st.caption("≠ marks a line that the other side lacks.")


def _birth_row(review: Review, row: JsonObject) -> dict[str, object]:
    population, index = review.population, row["number"] - 1
    birth, name = population.births(index, index + 1)[0], population.name(index)
    return {
        "Birth": row["number"],
        **({"Name": name} if name else {}),
        "Date": birth.date.isoformat(),
        "Time": birth.time and birth.time.isoformat(),
        "UTC offset": utc_offset(birth.utc_offset_seconds),
        "Place": birth.place or coordinates(birth.latitude, birth.longitude),
        "Changed in": row["family"],
        "Results changed": row["results"],
        "Across a boundary": row["crossings"],
    }


def show_audit(result: JsonObject) -> None:
    title, sections = f"Audit of {result['rulebook']['name']}", audit_sections(result)
    headline(
        f"{len(result['never_fire']):,}",
        f"of {len(result['rules']):,} rules never fire",
        _beneath(title, result),
        ACCENT if result["passed"] else BAD,
    )
    parts = title, audit_answer(result), result, sections
    _downloads(lambda: html_report(*parts), words.markdown(*parts), "rule-audit")
    families = {name: family for name, family in result["families"].items() if family["reads"]}
    columns = st.columns(len(families), gap="medium") if families else ()
    for (name, family), column in zip(families.items(), columns, strict=True):
        marks = [limit["value"] for limit in result["thresholds"] if limit["family"] == name]
        marks += [-mark for mark in marks if name == "bazi"]
        with column:
            heading = f"{FAMILIES[name].title}: scores and thresholds"
            plot(level_histogram({name: family["levels"]}, heading, marks), key=f"audit.{name}")
    for section in sections:
        _section(section)
