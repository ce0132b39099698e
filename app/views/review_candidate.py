"""Choosing and editing a candidate. It lives in the visitor's session, as YAML text."""

import re
from collections.abc import Mapping
from dataclasses import replace
from itertools import takewhile
from typing import Any

import streamlit as st

from horalens.app.candidate import (
    FILE_NAME,
    candidate_of,
    edited,
    field_text,
    form_groups,
    save_candidate,
    text_of,
)
from horalens.app.launcher import is_demo
from horalens.app.widgets import as_typed, show_error
from horalens.engine.core.decoding import decode_text
from horalens.engine.core.errors import HoralensError
from horalens.engine.rules.layers import KeyPath
from horalens.engine.rules.loading import load_rulebook, rulebook_paths
from horalens.engine.rules.rulebook import SUBJECTS, Rulebook
from horalens.engine.rules.safe_yaml import read_yaml

_FIRST_CANDIDATE = "gentle-houses"
_DRAFTS, _PICKED, _UPLOAD_FAULT = "review.drafts", "review.picked", "review.upload_fault"
_MOST_FIELDS = 20


def pick_candidate() -> None:
    names = list(rulebook_paths())
    st.session_state.setdefault(_DRAFTS, {})
    first = names.index(_FIRST_CANDIDATE)
    st.selectbox("Candidate", names, first, key=_PICKED, persist_state="session")


def _draft() -> str | None:
    """Edits are kept for each picked rulebook, so that looking at another loses nothing."""
    draft: str | None = st.session_state[_DRAFTS].get(st.session_state[_PICKED])
    return draft


def _keep(draft: str | None) -> None:
    st.session_state[_DRAFTS][st.session_state[_PICKED]] = draft


def candidate_editor() -> Rulebook | None:
    """The candidate as it now stands; None while it has a fault, which is shown in place."""
    picked, draft, fault = st.session_state[_PICKED], _draft(), None
    text = text_of(picked) if draft is None else draft
    try:
        candidate = candidate_of(text)
    except HoralensError as error:
        candidate, fault = None, error
    with st.expander("Edit, upload or save the candidate", key="review.editor"):
        tabs = st.tabs(["Form", "YAML", "Upload", "Save"], key="review.tabs")
        with tabs[0]:
            if candidate:
                _form(candidate, text)
            else:
                st.caption("The form returns when the YAML is mended.")
        with tabs[1]:
            _yaml(text)
        with tabs[2]:
            st.file_uploader(
                "A rulebook file", ["yaml", "yml"], key="review.file", on_change=_upload
            )
            if refusal := st.session_state.pop(_UPLOAD_FAULT, None):
                show_error(refusal)
        with tabs[3]:
            _save(text, valid=candidate is not None)
    if fault:
        show_error(fault)
        _show_lines(text, fault)
    if draft is not None:
        st.button(
            "Discard my edits",
            key="review.discard",
            on_click=_keep,
            args=(None,),
            type="tertiary",
            icon=":material/undo:",
        )
    elif candidate:
        st.caption(as_typed(load_rulebook(picked).description))
    if candidate and candidate.name == FILE_NAME:
        return replace(candidate, name=picked if draft is None else "my candidate")
    return candidate


def _show_lines(text: str, fault: HoralensError) -> None:
    lines = text.splitlines()
    named = {int(n) for n in re.findall(rf"{FILE_NAME}, line (\d+)", fault.message)}
    if shown := [f"{n:>4}  {lines[n - 1][:200]}" for n in sorted(named) if n <= len(lines)]:
        st.code("\n".join(shown), language=None)


def _yaml(text: str) -> None:
    st.session_state["review.yaml"] = text
    st.text_area(
        "The candidate as YAML",
        key="review.yaml",
        height=300,
        on_change=lambda: _keep(st.session_state["review.yaml"]),
        help="It can also amend `corpus` and `questions`, and carry `examples`.",
    )


def _upload() -> None:
    """A file that is YAML goes to the editor, where any other fault can be mended."""
    if upload := st.session_state["review.file"]:
        try:
            read_yaml(upload.getvalue(), upload.name)
            _keep(decode_text(upload.getvalue()))
        except HoralensError as error:
            st.session_state[_UPLOAD_FAULT] = error


def _form(candidate: Rulebook, text: str) -> None:
    left, right = st.columns(2)
    subjects = list(SUBJECTS)
    subject = left.selectbox("Subject", subjects, subjects.index("decision"), key="review.subject")
    groups = form_groups(candidate, subject)
    names = list(groups)
    first = names.index("verdict") if "verdict" in names else 0
    group = right.selectbox("Rule", names, first, key=f"review.rule.{subject}")
    stated = groups[group]
    # The key holds the hash, so that the fields follow an edit made elsewhere.
    key = f"review.form.{candidate.short_hash}.{subject}.{group}"
    with st.form(key, border=False):
        typed = _fields(stated, key)
        applied = st.form_submit_button("Apply", key="review.apply")
    st.caption("Change the source too if its text no longer says the rule. Comments are not kept.")
    if applied:
        try:
            text = edited(text, stated, typed)
            candidate_of(text)
        except HoralensError as error:
            message = re.sub(rf"{FILE_NAME}, line \d+: ", "", error.message)
            show_error(HoralensError(error.code, message))
        else:
            _keep(text)
            st.rerun()


def _fields(stated: Mapping[KeyPath, Any], key: str) -> dict[KeyPath, str]:
    """Boxes for a few values, and a grid for a table."""
    holders = zip(*(path[:-1] for path in stated), strict=False)
    shared = len(list(takewhile(lambda keys: len(set(keys)) == 1, holders)))
    labels = {path: " · ".join(map(str, path[shared:])) for path in stated}
    if len(stated) > _MOST_FIELDS:
        rows = [{"Key": labels[path], "Value": field_text(old)} for path, old in stated.items()]
        grid = st.data_editor(rows, key=f"{key}.grid", disabled=["Key"], hide_index=True)
        return {path: row["Value"] or "" for path, row in zip(stated, grid, strict=True)}
    typed = {}
    for place, (path, old) in enumerate(stated.items()):
        if place % 4 == 0:
            columns = st.columns(4)
        label = as_typed(labels[path].replace("_", " "))
        typed[path] = columns[place % 4].text_input(
            label, field_text(old), key=f"{key}.{labels[path]}"
        )
    return typed


def _save(text: str, *, valid: bool) -> None:
    st.download_button("Download the YAML", text, FILE_NAME, "application/yaml", on_click="ignore")
    if is_demo():
        st.caption("This is a demonstration, so nothing is saved on the server.")
        return
    with st.form("review.save", border=False):
        name = st.text_input("Name", key="review.name", placeholder="my-houses")
        overwrite = st.checkbox("Replace my rulebook of this name", key="review.replace")
        if st.form_submit_button("Save", key="review.keep", disabled=not valid):
            try:
                path = save_candidate(text, name, replace=overwrite)
            except HoralensError as error:
                show_error(error)
            else:
                st.success(as_typed(f"Saved. It can now be chosen as {path.stem}."))
