"""The Rule review page's choice of births, and the run itself."""

import datetime as dt
from dataclasses import replace
from typing import Annotated, Any, Literal, NamedTuple

import streamlit as st
from pydantic import Field

from horalens.app.dashboard.kept import kept
from horalens.app.dashboard.language import say, tr
from horalens.app.dashboard.launcher import is_demo
from horalens.app.dashboard.review.results import show_report
from horalens.app.dashboard.visit import visitor_store
from horalens.app.present.audit import present_audit
from horalens.app.present.review import present_review
from horalens.app.present.review_words import Report
from horalens.engine.core.messages import msg
from horalens.engine.review.audit import Audit, read_audit
from horalens.engine.review.families import FAMILIES
from horalens.engine.review.populations import (
    USUAL_BIRTHS,
    USUAL_SEED,
    Population,
    Seeded,
    of_clients,
)
from horalens.engine.review.reading import read_review
from horalens.engine.review.review import Review, run_review
from horalens.engine.rules.rulebook import Rulebook

_LAST_RUN = "review.last"
_SOURCES = {
    "world": msg("Seeded, worldwide"),
    "india": msg("Seeded, India"),
    "clients": msg("Saved clients"),
}
_MOST_BIRTHS, _MOST_IN_DEMO = 100_000, 5000


class Plan(NamedTuple):
    baseline: Rulebook
    candidate: Rulebook
    population: Population
    on: dt.date
    only: tuple[str, ...]

    @property
    def identity(self) -> object:
        """Rulebooks with one hash are equal, though their examples may differ."""
        return *self, self.candidate.examples


class Run(NamedTuple):
    plan: Plan
    result: Review | Audit
    report: Report


def pick_births() -> tuple[Population, tuple[str, ...]]:
    """The population, and the families of results to read."""
    row = st.container(horizontal=True)
    keep: dict[str, Any] = {"persist_state": "session"}
    sources = {key: say(title) for key, title in _SOURCES.items()}
    key = kept("review.source", list(sources), "world")
    source = row.selectbox(
        tr("Births"), list(sources), format_func=sources.__getitem__, key=key, **keep
    )
    numbers: dict[str, Any] = keep | {"disabled": source == "clients", "width": 140}
    most = _MOST_IN_DEMO if is_demo() else _MOST_BIRTHS
    key = kept("review.count", Annotated[int, Field(ge=1, le=most)], USUAL_BIRTHS)
    births = row.number_input(tr("How many"), 1, most, step=1000, key=key, **numbers)
    key = kept("review.seed", Annotated[int, Field(ge=0, le=10**9)], USUAL_SEED)
    seed = row.number_input(tr("Seed"), 0, 10**9, key=key, **numbers)
    titles = {name: say(family.title) for name, family in FAMILIES.items()}
    only = row.multiselect(
        tr("Results to compare"),
        list(titles),
        format_func=titles.__getitem__,
        key=kept(
            "review.only", list[Literal["decision", "matching", "bazi", "canon", "answers"]], []
        ),
        placeholder=tr("All"),
        **keep,
    )
    if source == "clients":
        return of_clients(visitor_store().clients()), tuple(only)
    return Seeded(births, seed, source), tuple(only)


def run_and_show(plan: Plan) -> None:
    """The first visit runs its plan unasked, so that the page opens on a worked review."""
    row = st.container(horizontal=True, vertical_alignment="center")
    compare = row.button(tr("Run the review"), key="review.run", type="primary")
    audit = row.button(tr("Audit the candidate"), key="review.audit")
    if compare or audit or _LAST_RUN not in st.session_state:
        st.session_state[_LAST_RUN] = None
        st.session_state[_LAST_RUN] = _run(plan, audit=audit)
    if (run := st.session_state[_LAST_RUN]) is None:
        st.info(tr("The last run did not finish. Run it again."))
        return
    if run.plan.candidate == plan.candidate and run.plan.candidate.name != plan.candidate.name:
        run = st.session_state[_LAST_RUN] = _renamed(run, plan.candidate.name)
    if run.plan.identity != plan.identity:
        badge = f":orange-badge[:material/history: {tr('Out of date')}]"
        row.markdown(f"{badge} {tr('The choices have changed since this run.')}")
    show_report(run.report, run.result if isinstance(run.result, Review) else None)


def _renamed(run: Run, name: str) -> Run:
    """Saving gives the same rules a name, which is no reason to read the births again."""
    candidate = replace(run.plan.candidate, name=name)
    plan = run.plan._replace(candidate=candidate)
    if isinstance(run.result, Audit):
        return _presented(plan, replace(run.result, rulebook=candidate))
    return _presented(plan, replace(run.result, candidate=candidate))


def _presented(plan: Plan, result: Review | Audit) -> Run:
    if isinstance(result, Audit):
        return Run(plan, result, present_audit(result))
    return Run(plan, result, present_review(read_review(result)))


def _run(plan: Plan, *, audit: bool) -> Run:
    bar = st.progress(0.0, tr("Reading the rulebooks"))

    def progress(done: int, total: int) -> None:
        bar.progress(done / total, tr("{done:,} of {total:,} read", done=done, total=total))

    # A demonstration's visitors share one server, so none may take every core or build an index.
    how: dict[str, Any] = {"only": plan.only, "progress": progress}
    how["workers"] = 1 if is_demo() else None
    try:
        if audit:
            return _presented(plan, read_audit(plan.candidate, plan.population, plan.on, **how))
        review = run_review(
            plan.baseline, plan.candidate, plan.population, plan.on, asking=not is_demo(), **how
        )
        return _presented(plan, review)
    finally:
        bar.empty()
