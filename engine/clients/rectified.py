"""What is kept when a saved birth time is replaced by a rectified one."""

import datetime as dt
from dataclasses import dataclass, fields, replace

from horalens.engine.birth.clocks.doubts import with_notices
from horalens.engine.birth.stored import StoredBirth
from horalens.engine.core.birth import Birth
from horalens.engine.core.errors import InputError
from horalens.engine.core.messages import msg

LONGEST_REASON = 5000


@dataclass(frozen=True, slots=True)
class Rectified:
    """`recorded` is the birth from before any rectification, and `chosen` what was saved `on`."""

    recorded: StoredBirth
    chosen: StoredBirth
    reason: str
    on: dt.date

    def __post_init__(self) -> None:
        if len(self.reason) > LONGEST_REASON:
            says = msg("The reason is over {most} characters.", most=f"{LONGEST_REASON:,}")
            raise InputError("INVALID_OPTION", says)

    def undone(self, birth: Birth) -> Birth:
        """A birth with its recorded time again. Whatever else was edited since then stays."""
        recorded = {
            field.name: getattr(self.recorded, field.name)
            for field in fields(birth)
            if field.name in ("time", "uncertainty_minutes")
            or getattr(birth, field.name) == getattr(self.chosen, field.name)
        }
        return with_notices(replace(birth, **recorded))
