"""A verdict in the voice of its topic, and the badge that says the same."""

from horalens.engine.ask.answer.kinds.life.case import Case
from horalens.engine.ask.answer.results import Lean
from horalens.engine.ask.answer.writing.factors import lean_label
from horalens.engine.core.messages import Message, msg

# None opens with a yes or a no: "Will I pass?" and "Will I fail?" come to the same topic.
_VERDICTS: dict[str, dict[Lean, Message]] = {
    "hope": {
        "strong": msg("the chart clearly favours {goal}."),
        "favourable": msg("the chart, on balance, favours {goal}."),
        "mixed": msg(
            "the chart gives moderate support for {goal}: it is possible, but not assured."
        ),
        "difficult": msg(
            "the chart shows more obstacles than support for {goal}: it is not denied, "
            "but is likely to take longer and ask more."
        ),
    },
    "relief": {
        "strong": msg("the chart gives clear support for {goal}."),
        "favourable": msg("the chart, on balance, supports {goal}."),
        "mixed": msg("the chart gives some support for {goal}, by stages and not all at once."),
        "difficult": msg("the chart shows slow going towards {goal}, so it will take patience."),
    },
    "care": {
        "strong": msg("the chart clearly supports {goal}."),
        "favourable": msg("the chart, on balance, supports {goal}."),
        "mixed": msg("the chart gives fair support for {goal}, with some need for care."),
        "difficult": msg("the chart shows some strain on {goal}, so this needs looking after."),
    },
    "risk": {
        "strong": msg("the signs for {goal} are good, though no chart makes a stake safe."),
        "favourable": msg(
            "the signs for {goal} lean favourable, though no chart makes a stake safe."
        ),
        "mixed": msg("the signs for {goal} are mixed, and give no reason to take a risk."),
        "difficult": msg("the chart counsels against relying on {goal}."),
    },
    "fear": {
        "strong": msg("the chart does not point to {fear}; it clearly supports {goal}."),
        "favourable": msg("the chart does not point to {fear}; on balance it supports {goal}."),
        "mixed": msg("the chart gives no clear sign of {fear}, though it shows some strain."),
        "difficult": msg(
            "the chart does show strain here, so it is wise to work at {goal}; "
            "that is a reason for care, and no forecast of {fear}."
        ),
    },
    "either": {
        "strong": msg("the chart clearly points to {goal} rather than {otherwise}."),
        "favourable": msg("the chart leans towards {goal} rather than {otherwise}."),
        "mixed": msg(
            "the chart leaves both open: it supports {goal} and {otherwise} about equally."
        ),
        "difficult": msg("the chart points more towards {otherwise} than towards {goal}."),
    },
}
_PROMISES: dict[Lean, Message] = {
    "strong": msg("The birth chart itself clearly supports it."),
    "favourable": msg("The birth chart itself leans in its favour."),
    "mixed": msg("The birth chart itself gives moderate support, so timing counts for much."),
    "difficult": msg(
        "The birth chart itself shows obstacles, so allow for delay and extra effort."
    ),
}
_OF_A_FEAR: dict[Lean, Message] = {
    "strong": msg("clearly not indicated"),
    "favourable": msg("not indicated"),
    "mixed": msg("no clear sign, some strain"),
    "difficult": msg("some strain, needs care"),
}


def _voice(case: Case) -> str:
    style = case.style
    return "fear" if style.fear else "either" if style.otherwise else case.voice


def verdict_sentence(case: Case) -> Message:
    style, said = case.style, _VERDICTS.get(_voice(case), _VERDICTS["care"])[case.verdict.lean]
    if _voice(case) == "hope" and case.verdict.side < 0 and not case.is_timed:
        said = msg(
            "the chart shows more obstacles than support for {goal}, so it will ask for patience."
        )
    return said.fill(goal=case.goal, fear=style.fear, otherwise=style.otherwise)


def promise_sentence(case: Case) -> Message:
    """The verdict, after a sentence that has named the goal."""
    plain = _voice(case) in ("hope", "relief") and case.when == case.goal
    if plain and case.grade == "weak" and case.verdict.side > 0:
        return msg("The birth chart itself is in its favour, so it is a matter of time.")
    if plain and case.grade == "good" and case.verdict.side < 0:
        return msg(
            "The birth chart itself shows obstacles, so even a good time will ask for effort."
        )
    return _PROMISES[case.verdict.lean] if plain else verdict_sentence(case)


def title_of(case: Case) -> Message:
    """What the badge is said of. A feared topic's own title would turn its sense round."""
    if case.style.fear and case.fields.get("headline") in _OF_A_FEAR.values():
        title = case.style.fear
    elif case.fit.kin or case.fit.declared.nature == "feared" or case.style.otherwise:
        title = case.goal
    else:
        return case.fit.declared.title
    if case.fit.kin:
        return msg("{matter}, for {person}", matter=title, person=case.fit.kin.name)
    return title


def badge(case: Case, lean: Lean) -> Message:
    if case.style.fear:
        return _OF_A_FEAR[lean]
    if lean == "difficult" and case.style.otherwise:
        return msg("less likely than {otherwise}", otherwise=case.style.otherwise)
    if lean == "difficult" and case.voice in ("care", "risk"):
        return msg("calling for care")
    return lean_label(lean)
