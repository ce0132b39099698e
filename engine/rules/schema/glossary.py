"""The `glossary` subject: what the words of the art mean."""

from typing import Annotated

from horalens.engine.core.messages import Message
from horalens.engine.rules.schema.base import ByGraha, ByNakshatra, BySign, House, Rule, covering


class Glossary(Rule):
    """Each table of sentences is keyed by the lexicon's ids.

    `grahas`, `houses`, `signs`, `symbols` and `gems` hold phrases, to which an answer adds the
    rulebook's own lords, dignities and periods.
    """

    grahas: ByGraha[Message]
    gems: ByGraha[Message]
    houses: Annotated[dict[House, Message], covering(range(1, 13))]
    signs: BySign[Message]
    symbols: ByNakshatra[Message]
    states: dict[str, Message]
    karakas: dict[str, Message]
    families: dict[str, Message]
    formed: dict[str, Message]
    texts: dict[str, Message]
    other_texts: dict[str, Message]
    terms: dict[str, Message]
