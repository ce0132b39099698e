"""Kundalis, and beside them the reading of the graha, house or varga that was clicked."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Annotated, Literal

import streamlit as st
from pydantic import BaseModel, Field, ValidationError, field_validator

from horalens.app.dashboard.draw import draw
from horalens.app.dashboard.language import tr
from horalens.app.dashboard.live.kundalis import show_kundalis
from horalens.app.dashboard.people import own
from horalens.app.dashboard.visit import current_visit
from horalens.app.figures.kundali_scene import View
from horalens.app.present.blocks import Block
from horalens.engine.core.zodiac import Graha
from horalens.engine.readings.chart import ChartReading
from horalens.engine.vedic.vargas import DIVISIONS


class Pick(BaseModel, frozen=True):
    """What was clicked in a varga: a body, a house, or with neither the whole of it."""

    division: int
    body: Graha | Literal["Lagna"] | None = None
    house: Annotated[int, Field(ge=1, le=12)] | None = None

    @field_validator("division")
    @classmethod
    def _is_a_varga(cls, division: int) -> int:
        return DIVISIONS[DIVISIONS.index(division)]


def explore(reading: ChartReading, views: Sequence[View], name: str) -> None:
    """`name` is that of the section, each of which keeps its own pick."""
    key = own(f"chart.picked.{name}", Pick | None, None)

    def pick(sent: object) -> None:
        with suppress(ValidationError):
            st.session_state[key] = Pick.model_validate(sent)

    picked: Pick | None = st.session_state[key]
    shown = picked.model_dump(mode="json") if picked else None
    with st.container(horizontal=True, gap="medium", key=f"explorer-{name}"):
        with st.container():
            show_kundalis(views, on_pick=pick, picked=shown)
        if picked:
            with st.container(border=True, key=f"part-{name}"):
                st.button(
                    tr("Close"),
                    key=f"close-part-{name}",
                    on_click=st.session_state.update,
                    args=({key: None},),
                    type="tertiary",
                    icon=":material/close:",
                )
                with st.spinner(tr("Reading the chart…")):
                    drawn = _reading_of(reading, picked, name)
                draw(drawn)


def _reading_of(reading: ChartReading, picked: Pick, name: str) -> list[Block]:
    """The lagna stands for the 1st house."""
    from horalens.app.present.part import present_part
    from horalens.engine.readings.part import read_part

    chart, on, events = reading.chart, reading.on, current_visit().life_events
    graha = picked.body if isinstance(picked.body, Graha) else None
    house = None if graha else 1 if picked.body else picked.house
    varga = None if picked.division == 1 and (graha or house) else f"D{picked.division}"
    if (key := (read_part, on, graha, house, varga, events)) not in chart.facts:
        chart.facts[key] = read_part(
            chart, on, graha=graha, house=house, varga=varga, life_events=events
        )
    return [*present_part(chart.facts[key], f"{name} {graha} {house} {varga}")]
