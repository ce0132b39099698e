"""The decision record: what it adds up to, and its entries."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import streamlit as st

from horalens.app.figures.record import OUTCOME_LABELS, outcome_bars
from horalens.app.theme import ACCENT, MUTED
from horalens.app.views.saving import saving
from horalens.app.visit import visitor_store
from horalens.app.widgets import as_typed, headline, plot, table, trace, withheld
from horalens.engine.core.trace import Withheld
from horalens.engine.core.words import capital, long_date, percent
from horalens.engine.decision.record import Entry, Summary, Tally, read_differently
from horalens.engine.rules.rulebook import Rulebook
from horalens.engine.vedic.provenance import birth_line

_PER_PAGE = 8
_FOLLOWED = {True: "Followed it", False: "Went against it"}


def show_summary(summary: Summary, whose: str) -> None:
    counts = f"{summary.logged} logged for {whose}, {summary.closed} closed"
    if not summary.logged:
        beneath = "Asking stores nothing. Log a decision below, and later say what happened."
        headline("Nothing logged", f"for {whose}", beneath, MUTED)
        return
    if isinstance(summary.accuracy, Withheld):
        headline("Accuracy withheld", counts, summary.accuracy.reason, MUTED)
    else:
        beneath = f"{counts}. These are your own reports, and no evidence that a chart predicts."
        headline(percent(summary.accuracy), "of followed verdicts went well", beneath, ACCENT)
    left, right = st.columns(2, border=True)
    with left:
        _show_follow_through(summary)
    with right:
        _show_areas(summary.areas)
    _show_patterns(summary)
    with st.expander("When each figure appears"):
        trace(summary.steps, "record thresholds")


def _show_follow_through(summary: Summary) -> None:
    st.subheader("Follow-through")
    if isinstance(summary.follow_through, Withheld):
        withheld("Follow-through", summary.follow_through)
        return
    followed, against = summary.follow_through
    st.write(f"Followed: {followed.says}. Gone against: {against.says}.")
    plot(outcome_bars({"Followed": followed, "Gone against": against}))


def _show_areas(areas: Mapping[str, Tally | Withheld]) -> None:
    st.subheader("By area")
    rows = [
        {
            "Area": capital(area),
            "Success rate": f"Withheld. {tally.reason}"
            if isinstance(tally, Withheld)
            else f"{percent(tally.well / tally.total)}: {tally.says}",
        }
        for area, tally in areas.items()
    ]
    table(rows, "rates by area")


def _show_patterns(summary: Summary) -> None:
    st.subheader("How you decide")
    if isinstance(summary.patterns, Withheld):
        withheld("The pattern", summary.patterns)
        return
    named = summary.pattern
    st.write(f"**{named.title}.** {as_typed(named.step.fact)}" if named else "No pattern holds.")
    rows = [
        {"Pattern": title, "Holds": "Yes" if holds else "No", "Count": step.fact, "Rule": step.rule}
        | {"Source": str(step.source)}
        for _, title, holds, step in summary.patterns
    ]
    table(rows, "patterns")


def show_entries(entries: Sequence[tuple[str, Entry]], rulebook: Rulebook) -> None:
    """`entries` pairs each entry with its client's name. The newest comes first."""
    if not entries:
        return
    st.subheader("Entries")
    rows = [(name, entry, read_differently(entry, rulebook)) for name, entry in reversed(entries)]
    if changed := sum(change is not None for _, _, change in rows):
        st.caption(f"Today's rules read {changed} of {len(rows)} differently. Each one says how.")
    shown = st.container()
    pages = -(-len(rows) // _PER_PAGE)
    page = st.pagination(pages, key=f"record.page.{pages}") if pages > 1 else 1
    with shown:
        for row in rows[(page - 1) * _PER_PAGE : page * _PER_PAGE]:
            _show_entry(*row)
    with st.expander("All entries as a table"):
        table([_entry_row(*row) for row in rows], "record", grid=True)


def _show_entry(name: str, entry: Entry, change: str | None) -> None:
    with st.container(border=True):
        title = f"{capital(entry.area)}: {entry.says}"
        about = f"{name} · as of {long_date(entry.on)} · {'closed' if entry.outcome else 'open'}"
        st.markdown(f"**{as_typed(title)}** · {as_typed(about)}")
        if entry.question:
            st.text(entry.question)
        if change:
            st.warning(as_typed(change), icon=":material/difference:")
        _ask_outcome(entry)
        with st.expander("The reasoning as logged"):
            st.text("\n".join(entry.reasoning))
            rules = f"rulebook {entry.rulebook} {entry.rulebook_hash[:12]}"
            st.caption(as_typed(f"{birth_line(entry.birth)} · {rules}"))
            if st.button("Delete this entry", key=f"entry.{entry.id}.delete"):
                with saving("The entry is deleted."):
                    visitor_store().delete_entry(entry.id)


def _ask_outcome(entry: Entry) -> None:
    key = f"entry.{entry.id}"
    # The form keeps the entry that it was opened on, so that another tab's answer is not undone.
    if f"{key}.note" not in st.session_state or st.session_state.pop(f"{key}.stale", False):
        fields = {"outcome": entry.outcome, "followed": entry.followed, "note": entry.note}
        st.session_state.update({f"{key}.{f}": v for f, v in (fields | {"before": entry}).items()})
    with st.form(key, border=False):
        row = st.container(horizontal=True, vertical_alignment="bottom")
        outcome = row.segmented_control(
            "What happened?",
            list(OUTCOME_LABELS),
            format_func=OUTCOME_LABELS.__getitem__,
            key=f"{key}.outcome",
        )
        followed = row.segmented_control(
            "The verdict",
            list(_FOLLOWED),
            format_func=_FOLLOWED.__getitem__,
            key=f"{key}.followed",
            disabled=entry.score is None,
        )
        note = row.text_input("Note", key=f"{key}.note", autocomplete="off")
        if row.form_submit_button("Save", key=f"{key}.save"):
            before = st.session_state[f"{key}.before"]
            with saving("The answer is saved."):
                after = replace(before, outcome=outcome, followed=followed, note=note)
                visitor_store().answer(before, after)
                st.session_state[f"{key}.stale"] = True


def _entry_row(name: str, entry: Entry, change: str | None) -> dict[str, object]:
    return {
        "Client": name,
        "As of": entry.on.isoformat(),
        "Area": entry.area,
        "Question": entry.question,
        "Verdict": entry.verdict,
        "Score": entry.score,
        "Mahadasha": entry.mahadasha,
        "Antardasha": entry.antardasha,
        "Outcome": entry.outcome,
        "Followed": {True: "yes", False: "no", None: None}[entry.followed],
        "Note": entry.note,
        "Rulebook hash": entry.rulebook_hash[:12],
        "Today's rules": change or "The same",
    }
