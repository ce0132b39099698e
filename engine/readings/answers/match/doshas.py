"""Nadi, Bhakoot and Mangal dosha, between two people."""

from horalens.engine.core.messages import Message, msg, plural
from horalens.engine.core.trace import Step
from horalens.engine.core.words import joined, ordinal
from horalens.engine.matching.doshas import Dosha
from horalens.engine.matching.labels import DOSHAS, STATUSES
from horalens.engine.matching.mangal import BY_PARTNER, RULE, MangalDosha
from horalens.engine.readings.answers.match.pairing import Pairing
from horalens.engine.readings.answers.telling import Telling
from horalens.engine.vedic.chart import Chart

_SIDES = {"absent": 1, "cancelled": 0, "present": -1}
# By whether it is the asker's own.
_MANGAL = {
    (True, "absent"): msg("You have no Mangal dosha: your Mars is in the {house} house."),
    (False, "absent"): msg(
        "The other chart has no Mangal dosha: its Mars is in the {house} house."
    ),
    (True, "present"): msg(
        "You have Mangal dosha, from Mars in the {house} house, and nothing in your chart cancels "
        "it."
    ),
    (False, "present"): msg(
        "The other chart has Mangal dosha, from Mars in the {house} house, and nothing in it "
        "cancels it."
    ),
    (True, "cancelled"): msg(
        "Your Mars in the {house} house gives Mangal dosha, but it is cancelled: {reason}"
    ),
    (False, "cancelled"): msg(
        "In the other chart Mars in the {house} house gives Mangal dosha, but it is cancelled: "
        "{reason}"
    ),
}


def statuses(pairing: Pairing, name: str) -> list[str]:
    return pairing.possible(lambda ledger: getattr(ledger.doshas, name).status)


def tell_doshas(told: Telling, part: str, pairing: Pairing, names: list[str]) -> None:
    """Of "nadi" and "bhakoot". Two that stand alike are told in one sentence."""
    standing = {name: statuses(pairing, name) for name in names}
    if present := [name for name in names if standing[name] == ["present"]]:
        said = plural(
            "{doshas} is present, and none of the usual cancellations applies.",
            "{doshas} are both present, and none of the usual cancellations applies.",
            count=len(present),
            doshas=joined(DOSHAS[name] for name in present),
        )
        told.claim(part, said, *(_row_step(pairing, name) for name in present), side=-1)
    for name, found in standing.items():
        if len(found) > 1:
            either = joined((STATUSES[status] for status in found), "or")
            told.say(
                part,
                msg(
                    "{dosha} may be {choices}, depending on exactly where the Moons are.",
                    dosha=DOSHAS[name],
                    choices=either,
                ),
            )
        elif found == ["cancelled"]:
            _tell_cancelled(told, part, pairing, name)
    if absent := [name for name in names if standing[name] == ["absent"]]:
        said = msg("There is no {doshas}.", doshas=joined((DOSHAS[name] for name in absent), "or"))
        told.claim(part, said, *(_row_step(pairing, name) for name in absent), side=1)


def _tell_cancelled(told: Telling, part: str, pairing: Pairing, name: str) -> None:
    ways: list[Dosha] = pairing.possible(lambda ledger: getattr(ledger.doshas, name))
    says = (
        msg("{dosha} arises but is cancelled ({source}). {reason}")
        if len(ways) == 1
        else msg("{dosha} arises but is cancelled wherever the Moons are.")
    )
    said = says.fill(dosha=DOSHAS[name], source=ways[0].source, reason=ways[0].reason)
    told.claim(part, said, _row_step(pairing, name), *(s for way in ways for s in _cancelling(way)))


def _row_step(pairing: Pairing, name: str) -> Step:
    row = next(row for row in pairing.first.ledger.kootas if row.name == name)
    rule = msg("The dosha is present where this koota scores nothing.")
    return Step(row.basis, rule, row.rule_id, row.source)


def _cancelling(dosha: Dosha | MangalDosha) -> list[Step]:
    if not (dosha.rule_id and dosha.source and dosha.reason):
        return []
    return [Step(dosha.reason, msg("That cancels the dosha."), dosha.rule_id, dosha.source)]


def is_one_sided(pairing: Pairing) -> bool:
    """Whether Mangal dosha surely stands in one chart and not in the other."""
    found = sorted(status for key in "ab" for status in pairing.first.mangal(key).statuses)
    return found in (["absent", "present"], ["cancelled", "present"])


def tell_mangal(told: Telling, part: str, pairing: Pairing) -> None:
    reading = pairing.first
    pair = reading.mangal_pairs.rows[0][0]
    own: MangalDosha = getattr(pair, pairing.own)
    theirs: MangalDosha = getattr(pair, pairing.other)
    settled = all(len(reading.mangal(key).statuses) == 1 for key in "ab")
    houses = {"own": _house(own), "theirs": _house(theirs)}
    if settled and own.rule_id == BY_PARTNER:
        said = msg(
            "You both have Mangal dosha, with Mars in your {own} house and in their {theirs}, so "
            "each cancels the other.",
            **houses,
        )
        told.claim(part, said, *_steps(pairing, own, said))
    elif settled and own.status == theirs.status == "absent":
        said = msg(
            "Neither of you has Mangal dosha: Mars is in your {own} house and in their {theirs}.",
            **houses,
        )
        told.claim(part, said, *_steps(pairing, own, said), side=1)
    else:
        for key, dosha in ((pairing.own, own), (pairing.other, theirs)):
            _tell_one_mangal(told, part, pairing, key, dosha)


def _tell_one_mangal(
    told: Telling, part: str, pairing: Pairing, key: str, dosha: MangalDosha
) -> None:
    is_own, standing = key == pairing.own, pairing.first.mangal(key)
    if dosha.status == "withheld":
        if not dosha.counts and isinstance(pairing.first.subjects[key], Chart):
            return
        says = (
            msg("Your own Mangal dosha cannot be judged without your birth time.")
            if is_own
            else msg(
                "Their Mangal dosha cannot be judged without their date, time and place of birth."
            )
        )
        told.say(part, says)
        return
    said = _MANGAL[is_own, dosha.status].fill(house=_house(dosha), reason=dosha.reason)
    told.claim(part, said, *_steps(pairing, dosha, said), side=_SIDES[dosha.status])
    if BY_PARTNER in dosha.undecided:
        told.say(part, msg("It would be cancelled if both charts had it."))
    elif len(standing.statuses) > 1:
        told.say(part, msg("That could change within the uncertainty of the birth times."))


def _house(dosha: MangalDosha) -> Message | None:
    house = dosha.counts[0].house if dosha.counts else None
    return ordinal(house) if isinstance(house, int) else None


def _steps(pairing: Pairing, dosha: MangalDosha, said: str) -> list[Step]:
    rule = pairing.first.rulebook.doshas.rules[RULE]
    return [Step(said, rule.statement, RULE, rule.source), *_cancelling(dosha)]
