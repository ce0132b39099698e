"""The definitions that come from BaZi's own tables: gods, stars, elements, stems and animals."""

from collections.abc import Iterator

from horalens.engine.bazi.labels import nature
from horalens.engine.core.ganzhi import GODS, Branch, Element, Stem
from horalens.engine.core.messages import Message, msg
from horalens.engine.core.words import joined, lowered, ordinal
from horalens.engine.rules.rulebook import Rulebook
from horalens.engine.rules.schema.base import Rule

GODS_BY_TERM = {god.name.lower(): god for god in GODS}


def bazi_sentences(name: str, rulebook: Rulebook) -> Iterator[tuple[Message, Rule]]:
    extras, (kind, _, member) = rulebook.bazi_extras, name.partition(".")
    meanings = extras.meanings
    if name in GODS_BY_TERM:
        yield (msg("It stands for {means}.", means=meanings.gods[GODS_BY_TERM[name]]), meanings)
    elif star := extras.stars.get(name):
        says = msg(
            "The {star} ({characters}) is a symbolic star of BaZi, which stands for {means}."
        )
        yield (says.fill(star=star.name, characters=star.characters, means=star.means), star)
    elif kind == "element":
        element = Element.parse(member)
        says = msg(
            "{element} feeds {fed} and controls {ruled}. It goes with {colours}, with the "
            "{direction}, and with work in {industries}."
        )
        fed, ruled = lowered(element.step(1)), lowered(element.step(2))
        yield (
            says.fill(element=element, fed=fed, ruled=ruled, **dict(meanings.elements[element])),
            meanings,
        )
    elif kind == "stem":
        stem = Stem.parse(member)
        says = msg("{stem} ({character}) is {kind}, and is likened to {image}: {nature}.")
        yield (
            says.fill(
                stem=stem, character=stem.character, kind=nature(stem), **dict(meanings.stems[stem])
            ),
            meanings,
        )
    elif kind == "animal":
        branch, hidden = Branch.parse(member), rulebook.bazi.hidden_stems
        says = msg(
            "The {animal} is the branch {branch} ({character}), the {nth} of the twelve, which "
            "hides {stems}."
        )
        stems = joined(
            msg("{stem} ({kind})", stem=s, kind=nature(s)) for s in hidden.branches[branch]
        )
        yield (
            says.fill(
                animal=meanings.animals[branch],
                branch=branch,
                character=branch.character,
                nth=ordinal(branch + 1),
                stems=stems,
            ),
            hidden,
        )
