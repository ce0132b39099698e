"""An answer's gist in the language of a Hindi or Hinglish question."""

from horalens.engine.ask.answer.writing.draft import Draft
from horalens.engine.core.messages import Message, written
from horalens.engine.rules.schema.answers import Gist
from horalens.engine.rules.schema.routing import Language


def gist(
    draft: Draft, key: Gist, language: Language, start: str = "", end: str = ""
) -> Message | None:
    if language == "en":
        return None
    lines = draft.rules.gists[key]
    line = lines.hi if language == "hi" else lines.hinglish
    return written(line.replace("{end}", end).replace("{start}", start))
