"""What is said before and after any reading of a topic: the record, the person and the caveats."""

from horalens.engine.ask.answer.judging.fitting import Fit
from horalens.engine.ask.answer.results import CLOSING, OPENING
from horalens.engine.ask.answer.writing.draft import Draft
from horalens.engine.canon.facts import Fact
from horalens.engine.core.facts import Body
from horalens.engine.core.messages import Message, msg
from horalens.engine.core.trace import Withheld
from horalens.engine.core.words import ordinal
from horalens.engine.core.zodiac import MOON
from horalens.engine.vedic.strength.shadbala import shadbala
from horalens.engine.vedic.untimed import unsettled


def goal_of(fit: Fit) -> Message:
    """What is hoped for, to complete "a good time for ..."."""
    return fit.style.goal or fit.declared.title


def preface(draft: Draft, fit: Fit) -> None:
    """Why nothing is read, or what the reading starts from."""
    event = draft.event(fit.record, fit.event) if fit.event else None
    if fit.closed:
        draft.say(OPENING, *_closed(draft, fit, event))
    elif fit.change == "instead":
        said = msg("{event}, so the question is read as one about {goal}.")
        draft.say(OPENING, said.fill(event=event, goal=goal_of(fit)))
    elif fit.change == "builds":
        draft.say(OPENING, msg("{event}, so the reading starts from there.", event=event))
    elif fit.change == "young_child":
        said = msg(
            "{event}, so this is still some years away, and is not looked for before {year}."
        )
        draft.day(fit.first, "asked")
        draft.say(OPENING, said.fill(event=event, year=fit.first.year))
    elif fit.change == "own_chart":
        draft.say(CLOSING, msg("This is a child's chart, so it is read as the child's own."))


def _closed(draft: Draft, fit: Fit, event: Message | None) -> tuple[Message | None, ...]:
    if fit.closed == "minor":
        said = msg("This subject is not read for anyone under {age}.")
        return (said.fill(age=draft.rules.claims.adult_age),)
    if fit.event is None or fit.closed == "age":
        return (
            msg(
                "This chart's owner is {age}, past the years in which tradition looks for {goal}, "
                "so no forecast is made.",
                age=fit.record.age,
                goal=goal_of(fit),
            ),
            msg("If the question is about someone else, say who, or enter their birth."),
        )
    rule = draft.rules.memory.events[fit.event]
    if rule.mourned:
        return (
            msg("{event}, and I am sorry.", event=event),
            msg("No forecast is made for someone who has passed on."),
            rule.closes,
        )
    said = msg("{event}, so this question no longer arises, and no forecast is made for it.")
    return said.fill(event=event), rule.closes


def derivation(draft: Draft, fit: Fit, house: int | None = None) -> Message | None:
    """The claim that a relative is read from their own house."""
    if fit.kin is None:
        return None
    frame, house = fit.frame, house or fit.matter.house
    values = {"person": fit.kin.name, "base": draft.house(1), "their": draft.their}
    if house == 1:
        said = msg("in your chart I read {person} from {base}, taken as {their} lagna", **values)
    else:
        said = msg(
            "in your chart I read {person} from {base}, and {meaning} from the {number} "
            "from it, which is {house}",
            **values,
            meaning=fit.style.meanings[house],
            number=ordinal(house),
            house=draft.house(house),
        )
    fact = Fact(Body(frame.lord(house)), "rules", frame.house(house))
    return draft.ground(said, "derived", [fact], about=fit.matter.about)


def close(draft: Draft, fit: Fit) -> None:
    if fit.kin:
        draft.disclaimers.append(
            msg("Your chart shows another person only indirectly; their own would say more.")
        )
    untimed_caveats(draft)
    if fit.style.refer:
        draft.disclaimers.append(draft.chart.rulebook.topics.notes.refer[fit.style.refer])


def untimed_caveats(draft: Draft) -> None:
    """What is withheld for want of a birth time or a sunrise."""
    if not draft.frame.timed:
        draft.disclaimers.append(
            msg(
                "With no birth time, houses are counted from the Moon; the lagna, the divisional "
                "charts, planetary strengths and exact dashas are withheld."
            )
        )
    elif isinstance(shadbala(draft.chart).ratio(MOON), Withheld):
        draft.disclaimers.append(
            msg(
                "The Sun did not both rise and set at the birthplace that day, so shadbala is "
                "withheld and is not weighed."
            )
        )
    if MOON in unsettled(draft.chart, 1):
        draft.disclaimers.append(
            msg("The Moon changed sign on the day of birth, and its sign at noon is used.")
        )
