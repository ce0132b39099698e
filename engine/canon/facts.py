"""A fact of a chart, as results carry it."""

from horalens.engine.core.facts import TRANSIT, Body, Statement
from horalens.engine.core.messages import Message
from horalens.engine.core.plain import JsonObject, plain
from horalens.engine.core.zodiac import Graha, Sign
from horalens.engine.wording.facts import sentence

PLACEMENT_KEYS = ("body", "sign", "house", "varga")


class Fact(Statement):
    """A statement that is worded only when its `text` is read.

    A placement also has a `body`, a `sign`, a `varga` ("D1", "D9" and so on, or "transit") and,
    given a birth time, a `house`. For any other fact these are None.
    """

    __slots__ = ()

    @property
    def text(self) -> Message:
        return sentence(self)

    @property
    def body(self) -> Graha | str | None:
        if self.relation != "placed":
            return None
        return self.subject.graha if isinstance(self.subject, Body) else "Lagna"

    @property
    def sign(self) -> Sign | None:
        return self.object if self.relation == "placed" and type(self.object) is Sign else None

    @property
    def varga(self) -> str | None:
        if self.relation != "placed":
            return None
        return "transit" if self.frame == TRANSIT else f"D{self.frame}"

    def plain_form(self) -> JsonObject:
        return {key: plain(getattr(self, key)) for key in ("text", *PLACEMENT_KEYS)}
