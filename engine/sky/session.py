"""The one way into the Swiss Ephemeris.

Its sidereal mode is hidden state: per thread on Linux, per process elsewhere. A mode set once
silently becomes Fagan-Bradley in the next thread, 0.88° away. So every calculation takes a
lock and sets the mode itself.
"""

import threading
from types import TracebackType

import swisseph as swe

from horalens.engine.core.errors import HoralensError
from horalens.engine.core.messages import msg
from horalens.engine.rules.schema.profile import KpAyanamsa

# The built-in Moshier theory needs no data files.
TROPICAL: int = swe.FLG_MOSEPH
SIDEREAL: int = swe.FLG_MOSEPH | swe.FLG_SIDEREAL
ENGINE_VERSION = f"swisseph {swe.version} moshier"

_MODES: dict[KpAyanamsa, int] = {
    "lahiri": swe.SIDM_LAHIRI,
    "raman": swe.SIDM_RAMAN,
    "kp": swe.SIDM_KRISHNAMURTI,
    "kp_vp291": swe.SIDM_KRISHNAMURTI_VP291,
    "true_chitra": swe.SIDM_TRUE_CITRA,
    "true_pushya": swe.SIDM_TRUE_PUSHYA,
    "yukteshwar": swe.SIDM_YUKTESHWAR,
}
_LOCK = threading.Lock()


class Ephemeris:
    """Holds the library for one calculation. Blocks cannot be nested."""

    __slots__ = ("_mode",)

    def __init__(self, ayanamsa: KpAyanamsa = "lahiri") -> None:
        self._mode = _MODES[ayanamsa]

    def __enter__(self) -> None:
        _LOCK.acquire()
        swe.set_sid_mode(self._mode)

    def __exit__(
        self,
        kind: type[BaseException] | None,
        error: BaseException | None,
        traceback: TracebackType | None,
    ) -> None:
        _LOCK.release()
        if isinstance(error, swe.Error):
            refusal = msg("The ephemeris refused: {cause}", cause=error)
            raise HoralensError("EPHEMERIS_FAILED", refusal) from error


def calculate(jd: float, body: int, flags: int) -> tuple[float, ...]:
    """Longitude, latitude, distance and their speeds. Call it inside `Ephemeris`."""
    # The one difference that Horalens meets between pyswisseph and its fork pysweph, which has
    # the wheels for newer Pythons: the fork adds a third value, a warning.
    result = swe.calc_ut(jd, body, flags)
    if result[1] & flags != flags:
        raise HoralensError("EPHEMERIS_FAILED", msg("The ephemeris fell back to another method."))
    values: tuple[float, ...] = result[0]
    return values
