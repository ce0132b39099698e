"""The BaZi page's controls: weights, the clock, the practitioner's gods and lunar dates."""

from fractions import Fraction
from typing import Any

import streamlit as st

from horalens.app.birth_form import fill_form
from horalens.app.sidebar import FORM
from horalens.app.widgets import show_error
from horalens.engine.bazi.chart import DAY_BOUNDARIES
from horalens.engine.birth.intake import make_birth
from horalens.engine.birth.lunar import gregorian_of_lunar
from horalens.engine.core.birth import FIRST_YEAR, LAST_YEAR, Birth
from horalens.engine.core.errors import InputError
from horalens.engine.core.ganzhi import ELEMENTS, Element
from horalens.engine.core.words import long_date
from horalens.engine.rules.rulebook import Rulebook

_PLACES = {
    "stem": "Stem",
    "main": "Main hidden stem",
    "secondary": "Secondary hidden stem",
    "residual": "Residual hidden stem",
}


def weight_controls(rulebook: Rulebook) -> dict[str, Any]:
    """The changes to the `bazi` subject. A control that is left alone changes nothing."""
    rules, changes = rulebook.bazi, dict[str, Any]()
    stated = {place: getattr(rules.weights, place) * 100 for place in _PLACES}
    chosen = {}
    for column, (place, label) in zip(st.columns(4), _PLACES.items(), strict=True):
        with column:
            chosen[place] = _slider(label, place, stated[place], int(place == "main"), 100)
    if chosen != stated:
        changes["weights"] = {place: w / sum(chosen.values()) for place, w in chosen.items()}
    blend, month, minor, major = st.columns(4)
    with blend:
        luck = _slider("Luck pillar's share (%)", "luck", rules.blend.luck * 100, 0, 100) / 100
    if luck != rules.blend.luck:
        changes["blend"] = {"luck": luck, "annual": 1 - luck}
    with month:
        own = _slider("Month's own share (%)", "month", rules.month_blend.month * 100, 0, 100) / 100
    if own != rules.month_blend.month:
        changes["month_blend"] = {"year": 1 - own, "month": own}
    with minor:
        tiers = {"minor": _slider("Minor cut-off (±)", "minor", rules.tiers.minor, 1, 99)}
    with major:
        tiers["major"] = _slider("Major cut-off (±)", "major", rules.tiers.major, 2, 100)
    if tiers["minor"] >= tiers["major"]:
        st.warning("The minor cut-off must be below the major one, so the rulebook's stand.")
    elif tiers != {"minor": rules.tiers.minor, "major": rules.tiers.major}:
        changes["tiers"] = tiers
    st.caption("The four weights are scaled to add up to 100%. Nothing here is saved.")
    return changes


def _slider(label: str, name: str, stated: Fraction, low: int, high: int) -> Fraction:
    # The key holds the rulebook's own value, so that another rulebook's is not overridden.
    start = min(high, max(low, round(stated)))
    chosen = st.slider(
        label, low, high, start, key=f"bazi.{name}.{stated}", persist_state="session"
    )
    return stated if chosen == start else Fraction(chosen)


def clock_controls(rulebook: Rulebook) -> dict[str, Any]:
    """The changes to the profile."""
    boundary, solar = rulebook.profile.bazi_day_boundary, rulebook.profile.bazi_true_solar
    chosen = {
        "bazi_day_boundary": st.radio(
            "Day boundary",
            list(DAY_BOUNDARIES),
            list(DAY_BOUNDARIES).index(boundary),
            DAY_BOUNDARIES.__getitem__,
            key=f"bazi.boundary.{boundary}",
            persist_state="session",
        ),
        "bazi_true_solar": st.toggle(
            "True solar time for the day and hour",
            solar,
            key=f"bazi.solar.{solar}",
            persist_state="session",
        ),
    }
    return {key: value for key, value in chosen.items() if value != getattr(rulebook.profile, key)}


def god_controls(birth: Birth) -> list[list[Element]]:
    """Useful, then taboo. They belong to one birth, and do not follow the user to the next."""
    st.caption(
        "Your choice leads the reading. A side left empty is the strength-balancing school's."
    )
    whose = f"{birth.date}.{birth.latitude}.{birth.longitude}"
    return [
        st.multiselect(label, ELEMENTS, format_func=str, key=f"bazi.{side}.{whose}")
        for side, label in (("useful", "Useful gods, in order"), ("taboo", "Taboo gods"))
    ]


def lunar_entry(birth: Birth) -> None:
    """Turns a lunar date into the sidebar's date, keeping its time and place."""
    left, middle, right = st.columns(3)
    year = left.number_input("Lunar year", FIRST_YEAR, LAST_YEAR, birth.date.year, key="lunar.year")
    month = middle.number_input("Month", 1, 12, None, key="lunar.month")
    day = right.number_input("Day", 1, 30, None, key="lunar.day")
    leap = st.checkbox("Leap month", key="lunar.leap")
    if month is None or day is None:
        return
    try:
        date = gregorian_of_lunar(year, month, day, leap)
        entered = make_birth(
            date,
            birth.time,
            place=birth.place,
            lat=birth.latitude,
            lon=birth.longitude,
            sex=birth.sex,
            uncertainty_minutes=birth.uncertainty_minutes,
        )
    except InputError as error:
        show_error(error)
        return
    st.button(
        f"Use {long_date(date)} as the date of birth",
        key="lunar.use",
        help="The time and place stay. The offset becomes the place's own on that date.",
        on_click=fill_form,
        args=(FORM, entered),
    )
