"""Several houses in one phrase."""

from collections.abc import Sequence

from horalens.engine.ask.answer.writing.draft import Draft
from horalens.engine.core.messages import Message, msg
from horalens.engine.core.words import joined, ordinal


def house_list(draft: Draft, houses: Sequence[int]) -> Message:
    """ "the 7th house", "the 7th and 3rd houses" or "the 7th and 3rd from the Moon"."""
    if len(houses) == 1:
        return draft.house(houses[0])
    numbers = joined(ordinal(draft.frame.natal(house)) for house in houses)
    if draft.frame.timed:
        return msg("the {numbers} houses", numbers=numbers)
    return msg("the {numbers} from the Moon", numbers=numbers)
