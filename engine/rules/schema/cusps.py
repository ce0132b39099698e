"""The `cusps` subject: the bhava chalit, and Krishnamurti's cusps and subs."""

from typing import Literal

from horalens.engine.rules.schema.base import Rule, Section
from horalens.engine.rules.schema.profile import KpAyanamsa, SpelledNode


class Chalit(Rule):
    houses: Literal["sripati", "equal"]


class Krishnamurti(Rule):
    ayanamsa: KpAyanamsa
    node: SpelledNode


class CuspRules(Section):
    chalit: Chalit
    kp: Krishnamurti
