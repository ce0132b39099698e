"""Which of the rules that hold are told: a few, on the point asked, that do not repeat."""

from collections.abc import Sequence
from dataclasses import replace

from horalens.engine.ask.answer.claims import Candidate, Relevance
from horalens.engine.ask.answer.clauses import subject_key
from horalens.engine.ask.answer.draft import Draft

_UNRANKED = 99
_SHORT_WORD = 3


def choose(draft: Draft, candidates: Sequence[Candidate], lead: int) -> list[Candidate]:
    """The `lead` side first, with the other side heard if it has a case on the point.

    A rule off the point is told only to make up the fewest.
    """
    rule, waiting = draft.method.claims, _reranked(draft, candidates)
    waiting = [c for c in waiting if c.effect.written not in draft.asked.told]
    chosen: list[Candidate] = []
    while len(chosen) < (rule.most_when_merged if draft.asked.merged else rule.most):
        open_ = [c for c in waiting if _may_follow(draft, c, chosen, lead)]
        if not open_:
            break
        nearest = min((c.needless, c.relevance) for c in open_)
        worths = [
            (c, _worth(draft, c, chosen)) for c in open_ if (c.needless, c.relevance) == nearest
        ]
        wanted = 1 if any(nearest) else -lead if len(chosen) == 1 else lead
        fair = rule.repeated * max(worth for _, worth in worths)
        sided = [(c, worth) for c, worth in worths if wanted and c.side == wanted and worth >= fair]
        best, worth = max(sided or worths, key=lambda pair: pair[1])
        if len(chosen) >= rule.fewest and worth < rule.repeated * chosen[0].weight:
            break
        chosen.append(best)
    sides = (lead or 1, 0, -(lead or 1))
    return sorted(chosen, key=lambda c: (c.relevance, c.dated, sides.index(c.side)))


def _reranked(draft: Draft, candidates: Sequence[Candidate]) -> list[Candidate]:
    """More weight for a rule near the question's words, and less for one that tells poorly.

    That is an antique one, bad news told in favour, or a verdict where a description is wanted.
    """
    rule, asked = draft.method.claims, draft.asked
    order = asked.rank(asked.question, [c.finding.id for c in candidates]) if candidates else ()
    describes = draft.agent.aspect == "what" and draft.style.describe is not None
    places = {key: at for at, key in enumerate(order)}

    def weight(candidate: Candidate) -> float:
        near = 1 + rule.retrieval / (1 + places.get(candidate.finding.id, _UNRANKED) / 3)
        says = candidate.effect.written
        poor = (
            rule.antique.search(says)
            or (candidate.side > 0 and candidate.unwelcome)
            or (describes and rule.verdicts.search(says))
        )
        return candidate.weight * near * (rule.antique_weight if poor else 1)

    return [replace(candidate, weight=weight(candidate)) for candidate in candidates]


def _may_follow(draft: Draft, candidate: Candidate, chosen: Sequence[Candidate], lead: int) -> bool:
    if any(candidate.finding.id == other.finding.id for other in chosen):
        return False
    # A second rule to the same effect is better than one off the point, but no third is told.
    if len(chosen) < draft.method.claims.fewest:
        return True
    gentle = "fear" in draft.asked.drivers or draft.style.voice == "care"
    return not (
        candidate.relevance > Relevance.POINT
        or _echoes(candidate, chosen)
        or (candidate.side < 0 and sum(c.side < 0 for c in chosen) > (not gentle))
        or (lead and candidate.side == 0)
    )


def _echoes(candidate: Candidate, chosen: Sequence[Candidate]) -> bool:
    """ "Wide fame" after "fame"."""
    words, *others = (
        {word for word in c.effect.written.split() if len(word) > _SHORT_WORD}
        for c in (candidate, *chosen)
    )
    return any(words <= other or other <= words for other in others)


def _worth(draft: Draft, candidate: Candidate, chosen: Sequence[Candidate]) -> float:
    """Less for a rule that takes long to tell, or whose facts or effect were already told."""
    rule, clauses = draft.method.claims, candidate.clauses
    told = {subject_key(clause) for other in chosen for clause in other.clauses}
    repeats = told.issuperset(map(subject_key, clauses)) + _echoes(candidate, chosen)
    length = sum(max(len(clause.says), 1) for clause in clauses)
    return candidate.weight * rule.repeated**repeats * rule.each_further_fact ** (length - 1)
