"""The first sentence of a prashna, and what has to be said with it."""

from horalens.engine.ask.answer.kinds.horary.judgement import Verdict
from horalens.engine.ask.answer.kinds.horary.question import Question
from horalens.engine.core.messages import Message, msg
from horalens.engine.core.words import capital
from horalens.engine.rules.rulebook import Rulebook
from horalens.engine.rules.schema.prashna import ABSENT, LOST

_HOPED = {
    "favourable": msg("yes, the prashna favours {goal}."),
    "mixed": msg("the prashna is divided on {goal}: it can come, but only with effort or delay."),
    "difficult": msg("no, the prashna does not favour {goal} as things stand."),
}
# Neither "yes" nor "no" is safe where the question may have named the thing feared.
_WATCHED = {
    "favourable": msg("the prashna is reassuring about {title}."),
    "mixed": msg("the prashna is divided about {title}: it needs patience and attention."),
    "difficult": msg("the prashna gives cause for care about {title}."),
}
_OF_A_MATTER = {
    LOST: {
        "favourable": msg("the prashna points to its being found."),
        "mixed": msg("it may be found, but the prashna is divided, and shows a real search."),
        "difficult": msg("the prashna does not favour finding it as things stand."),
    },
    ABSENT: {
        "favourable": msg("the prashna points to a return."),
        "mixed": msg("the prashna points to a return, but after some delay."),
        "difficult": msg("the prashna shows no early return; it says nothing worse than that."),
    },
    "contest": {
        "favourable": msg("the prashna favours success in this dispute."),
        "mixed": msg("the prashna shows no clear winner: expect a long pull, or a compromise."),
        "difficult": msg("the prashna does not favour success in this dispute as things stand."),
    },
    "illness": {
        "favourable": msg("the prashna points to improvement."),
        "mixed": msg("the prashna points to gradual improvement, with ups and downs."),
        "difficult": msg("the prashna shows no quick relief; it says nothing worse than that."),
    },
}
_FIRST = {
    ABSENT: msg(
        "If you fear for their safety, do not wait on any reading: seek help now. In India the "
        "police are on 112."
    )
}
_LAST = {LOST: msg("If it may be stolen or misused, report it and block any card or SIM today.")}
_REFERRALS = {"illness": "doctor", "conception": "fertility", "custody": "lawyer"}


def title_of(rulebook: Rulebook, question: Question) -> Message:
    if question.topic is None:
        return rulebook.prashna.matters[question.matter].label
    return rulebook.topics.topics[question.topic].title


def answer_of(rulebook: Rulebook, question: Question, verdict: Verdict) -> Message:
    title, topics = title_of(rulebook, question), rulebook.topics
    if question.matter in _OF_A_MATTER:
        said = _OF_A_MATTER[question.matter][verdict]
    elif question.topic is None:
        said = (_WATCHED if question.matter == "rival" else _HOPED)[verdict]
        said = said.fill(goal=title, title=title)
    elif topics.topics[question.topic].nature == "feared":
        said = _WATCHED[verdict].fill(title=title)
    else:
        said = _HOPED[verdict].fill(goal=topics.style_of(question.topic).goal or title)
    if question.kin:
        said = msg("in the case of {person}, {answer}", person=question.kin.name, answer=said)
    return capital(said)


def caution_of(rulebook: Rulebook, question: Question) -> Message | None:
    """What must be heard with the answer itself."""
    first = question.topic and rulebook.topics.style_of(question.topic).first
    return rulebook.topics.notes.first[first] if first else _FIRST.get(question.matter)


def referral_of(rulebook: Rulebook, question: Question) -> Message | None:
    own = question.topic and rulebook.topics.style_of(question.topic).refer
    name = own or _REFERRALS.get(question.matter, "")
    return rulebook.topics.notes.refer.get(name) or _LAST.get(question.matter)
