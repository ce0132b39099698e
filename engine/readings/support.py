"""The screen for distress, for a text that is typed outside the question box."""

from typing import Literal, NamedTuple

from horalens.engine.core.questions import LONGEST_SCREENED


class Support(NamedTuple):
    """Clear distress gets a caring reply and each helpline, in place of any reading.

    Where the screen is unsure there is one line, with the helplines, to stand beside the reading.
    """

    distress: Literal["clear", "unsure"] | None = None
    lines: tuple[str, ...] = ()


def support_for(question: str | None, limit: int = LONGEST_SCREENED) -> Support:
    """Past `limit`, a question that may show distress is refused with its line of support."""
    if not question or not question.strip():
        return Support()
    # The guards are loaded at the first question.
    from horalens.engine.ask.guards.screening import helpline_text, screen
    from horalens.engine.language.glossary import Glossary
    from horalens.engine.rules.routing import load_routing_rules

    found = screen(question)
    if not found.distress:
        return Support()
    language = Glossary(load_routing_rules().glossary).read(question).language
    if line := found.support(language):
        found.refuse_too_long(question, limit, language)
        return Support("unsure", (line,))
    return Support("clear", (found.reply(language) or "", *map(helpline_text, found.helplines)))
