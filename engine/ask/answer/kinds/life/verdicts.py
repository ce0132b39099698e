"""A verdict in the voice of its topic, and the badge that says the same."""

from horalens.engine.ask.answer.kinds.life.case import Case
from horalens.engine.ask.answer.kinds.life.pressures import is_pressed
from horalens.engine.ask.answer.results import OPENING, Lean
from horalens.engine.ask.answer.writing.factors import lean_label
from horalens.engine.core.messages import Message, msg

_HOPEFUL = msg("there are good grounds to hope that {who} will {will}.")
# None opens with a yes or a no: "Will I pass?" and "Will I fail?" come to the same topic.
_VERDICTS: dict[str, dict[Lean, Message]] = {
    "hope": {
        "strong": msg("the chances are very good that {who} will {will}."),
        "favourable": msg("the chances are good that {who} will {will}."),
        "mixed": msg("there is a fair chance that {who} will {will}, but it will take effort."),
        "difficult": msg(
            "it will not be easy for {who} to {will}, though the chart does not rule it out."
        ),
    },
    "relief": {
        "strong": msg("{who} can expect to {will}."),
        "favourable": _HOPEFUL,
        "mixed": msg("there is a fair chance that {who} will {will}, though not quickly."),
        "difficult": msg(
            "it is likely to take time and patience for {who} to {will}, though the chart does "
            "not rule it out."
        ),
    },
    "care": {
        "strong": msg("{who} can expect to {will}."),
        "favourable": msg("on the whole {who} can expect to {will}."),
        "mixed": msg("{who} can {will}, provided that some care is taken."),
        "difficult": msg(
            "it will take steady care for {who} to {will}, as the chart shows strain."
        ),
    },
    "trait": {
        "strong": msg("the chart gives {who} all that it takes to {will}."),
        "favourable": msg("the chart gives {who} what it takes to {will}."),
        "mixed": msg("the chart pulls both ways, so it is habit that will help {who} to {will}."),
        "difficult": msg("it does not come naturally to {who} to {will}, so it takes practice."),
    },
    "risk": {
        "strong": msg("the signs for {goal} are good, though no chart makes a stake safe."),
        "favourable": msg("the signs for {goal} are fairly good, but no chart makes a stake safe."),
        "mixed": msg("the signs for {goal} are mixed, and give no reason to take a risk."),
        "difficult": msg("I would not rely on {goal}, as the chart is against it."),
    },
    "fear": {
        "strong": msg("the chart does not point to {fear}."),
        "favourable": msg("on the whole, the chart does not point to {fear}."),
        "mixed": msg("there is no clear sign of {fear}, though there is some strain."),
        "difficult": msg(
            "the chart does show strain here, which calls for care; but that is no "
            "forecast of {fear}."
        ),
    },
    "either": {
        "strong": msg("{goal} is much more likely for {who} than {otherwise}."),
        "favourable": msg("{goal} is more likely for {who} than {otherwise}."),
        "mixed": msg("both {goal} and {otherwise} are open to {who}, and about equally so."),
        "difficult": msg("{otherwise} is more likely for {who} than {goal}."),
    },
}
_PROMISES: dict[str, dict[int, Message]] = {
    "hope": {
        1: msg("The birth chart is in its favour."),
        0: msg("The birth chart gives it moderate support, so timing counts for much."),
        -1: msg("The birth chart shows obstacles, so it will ask for effort even at a good time."),
    },
    "relief": {
        1: msg("The birth chart gives good grounds for hope."),
        0: msg("The birth chart gives fair grounds for hope, though it may take some time."),
        -1: msg("The birth chart shows slow going, so it will ask for patience."),
    },
    "care": {
        1: msg("The birth chart itself is sound on this."),
        0: msg("The birth chart is middling on this, so good habits count for much."),
        -1: msg("The birth chart shows some strain here, so it needs looking after at any time."),
    },
}
_OF_A_FEAR: dict[Lean, Message] = {
    "strong": msg("clearly not indicated"),
    "favourable": msg("not indicated"),
    "mixed": msg("no clear sign, some strain"),
    "difficult": msg("some strain, needs care"),
}


def is_guarded(case: Case) -> bool:
    """Whether too much hangs on it, or has gone wrong already, for a confident forecast."""
    return case.style.cautious or case.is_troubled


def spoken_lean(case: Case, lean: Lean) -> Lean:
    return "favourable" if lean == "strong" and (is_guarded(case) or case.style.pending) else lean


def _voice(case: Case) -> str:
    if case.fear or case.style.otherwise:
        return "fear" if case.fear else "either"
    if case.fit.topic.startswith("personality."):
        return "trait"
    is_mending = case.is_troubled and case.voice == "care"
    return "relief" if is_mending or case.style.effects == "children" else case.voice


def verdict_sentence(case: Case) -> Message:
    voice, lean = _voice(case), spoken_lean(case, case.verdict.lean)
    said = _VERDICTS.get(voice, _VERDICTS["care"])[lean]
    if (voice, lean) == ("hope", "favourable") and is_guarded(case):
        said = _HOPEFUL
    style = case.style
    values = {"who": case.who, "will": case.will, "goal": case.goal}
    return said.fill(**values, fear=style.fear, otherwise=style.otherwise)


def tell_verdict(case: Case) -> None:
    """A matter that is in hand depends on the running period too."""
    case.open(verdict_sentence(case), names_them=_voice(case) not in ("risk", "fear"))
    case.said_verdict = True
    is_in_hand = case.is_timed and (case.style.pending or case.is_troubled)
    if is_in_hand and case.verdict.side > 0 and not case.query.periods and is_pressed(case):
        said = msg("The running period is a hard one, though, so expect delays and setbacks first.")
        case.draft.say(OPENING, said)


def promise_sentence(case: Case) -> Message:
    """The verdict, after a sentence that has named the goal."""
    voice, side = _voice(case), case.verdict.side
    if voice in ("risk", "either"):
        return verdict_sentence(case)
    if case.grade == "weak" and side > 0 and case.voice != "care":
        return msg("The birth chart itself is in its favour, so this is delay and not denial.")
    return _PROMISES.get(case.voice if voice == "fear" else voice, _PROMISES["care"])[side]


def title_of(case: Case) -> Message:
    """What the badge is said of. A feared topic's own title would turn its sense round."""
    if case.fear and case.fields.get("headline") in _OF_A_FEAR.values():
        title = case.fear
    elif case.fit.kin or case.fit.declared.nature == "feared" or case.style.otherwise:
        title = case.goal
    else:
        return case.fit.declared.title
    if case.fit.kin:
        return msg("{matter}, for {person}", matter=title, person=case.fit.kin.name)
    return title


def badge(case: Case, lean: Lean) -> Message:
    lean = spoken_lean(case, lean)
    if case.fear:
        return _OF_A_FEAR[lean]
    if lean == "difficult" and case.style.otherwise:
        return msg("less likely than {otherwise}", otherwise=case.style.otherwise)
    if lean == "difficult" and case.voice in ("care", "risk"):
        return msg("calling for care")
    return lean_label(lean)
