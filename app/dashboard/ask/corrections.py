"""How the latest question was understood, as controls that correct it."""

import datetime as dt
from collections.abc import Callable, Mapping
from typing import Any

import streamlit as st

from horalens.app.dashboard.language import labels, say, tr
from horalens.app.dashboard.visit import Visit
from horalens.app.dashboard.widgets import escape_markdown
from horalens.engine.ask.query.correction import Correction, focuses
from horalens.engine.ask.query.query import Query
from horalens.engine.ask.routing.result import Routing
from horalens.engine.core.birth import LAST_YEAR
from horalens.engine.core.messages import msg
from horalens.engine.core.words import capital, series
from horalens.engine.readings.answers import understood
from horalens.engine.rules.rulebook import Rulebook, taxonomy_of

Correct = Callable[[Correction], None]
_YEARS_OFFERED = 4


def show_understood(routing: Routing, visit: Visit, name: str, correct: Correct) -> None:
    """`name` is new with each answer, so that no control remembers an earlier one's choice."""
    if (query := routing.query) is None:
        return
    with st.container(
        horizontal=True, vertical_alignment="center", gap="xsmall", key="understood-as"
    ):
        st.caption(tr("Understood as"), width="content")
        _menu(name, "kind", query.kind, understood.KIND_LABELS, correct)
        if query.focus:
            offered = {f: understood.FOCUS_LABELS[f] for f in focuses(query.kind, query.system)}
            _menu(name, "focus", query.focus, offered, correct)
        if understood.has_matter(query):
            _matter(name, routing, query, visit.rulebook, correct)
        if query.kind != "lookup":
            _menu(name, "person", query.person, understood.PERSON_LABELS, correct)
            _period(name, query, visit, correct)
        _menu(name, "system", query.system, understood.SYSTEM_LABELS, correct)
        named = understood.named_words(query, visit.rulebook)
        others = (understood.says(part, visit.rulebook) for part in query.also)
        if rest := series((named, understood.options_words(query), *others), " · "):
            st.caption(escape_markdown(rest), width="content")


def _menu(name: str, field: str, now: Any, offered: Mapping[Any, str], correct: Correct) -> None:
    key = f"ask.{field} {name}"
    st.menu_button(
        say(capital(offered.get(now, now))),
        [value for value in offered if value != now],
        format_func=labels({value: capital(words) for value, words in offered.items()}),
        key=key,
        on_click=lambda: correct(Correction(**{field: st.session_state[key]})),
        size="small",
    )


def _matter(
    name: str, routing: Routing, query: Query, rulebook: Rulebook, correct: Correct
) -> None:
    """The router's next guesses take one click, and any other agent a search."""
    taxonomy, key = taxonomy_of(rulebook), f"ask.matter {name}"
    now = understood.matter_words(query, rulebook) or msg("life in general")
    panel = st.popover(
        escape_markdown(capital(now)), size="small", key=f"{key} open", on_change="rerun"
    )
    if not panel.open:
        return
    scopes = {
        agent: capital(taxonomy.topics[parts.topic].aspects[parts.aspect])
        for agent, parts in taxonomy.agents.items()
    }

    def choose(agent: str | None = None) -> None:
        correct(Correction(kind=query.kind, agent=agent or st.session_state[key]))

    with panel:
        for route in routing.candidates:
            if route.agent != query.agent:
                st.button(
                    escape_markdown(scopes[route.agent]),
                    key=f"{key} {route.agent}",
                    type="tertiary",
                    on_click=choose,
                    args=(route.agent,),
                )
        st.selectbox(
            tr("Another matter"),
            list(scopes),
            index=None,
            format_func=labels(scopes),
            placeholder=tr("Type to search"),
            key=key,
            on_change=choose,
            width=420,
        )


def _period(name: str, query: Query, visit: Visit, correct: Correct) -> None:
    key, any_time = f"ask.period {name}", msg("Any time")
    now = escape_markdown(understood.periods_words(query) or any_time)
    panel = st.popover(now, size="small", key=f"{key} open", on_change="rerun")
    if not panel.open:
        return
    years = range(visit.on.year, min(visit.on.year + _YEARS_OFFERED, LAST_YEAR + 1))
    offered: dict[str, Any] = {say(any_time): ()}
    offered |= {str(year): ((dt.date(year, 1, 1), dt.date(year, 12, 31)),) for year in years}

    def take_days() -> None:
        if len(days := st.session_state[key]) == 2:
            correct(Correction(periods=(days,)))

    with panel:
        with st.container(horizontal=True):
            for words, periods in offered.items():
                choice = (Correction(periods=periods),)
                st.button(words, key=f"{key} {words}", on_click=correct, args=choice)
        st.date_input(
            tr("Other dates"),
            [],
            visit.chart.birth.date,
            dt.date(LAST_YEAR, 12, 31),
            key=key,
            on_change=take_days,
        )
