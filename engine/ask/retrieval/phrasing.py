"""The placements that a sentence speaks of, in the terms of `facts`."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import combinations

from horalens.engine.ask.retrieval.facts import is_house, terms
from horalens.engine.core.zodiac import GRAHAS, NAKSHATRAS, SIGNS
from horalens.engine.rules.conditions.words import (
    HOUSE_GROUPS,
    KARAKAS,
    SIGN_CLASSES,
    STATES,
)

_BODIES = (*(graha.name.lower() for graha in GRAHAS), *KARAKAS)
_POINTS = ("arudha_lagna", "upapada", "karakamsha", "hora_lagna", "ghati_lagna")
_SUBJECTS = frozenset((*_BODIES, "benefic", "malefic", "planet", "bindus", "dashalord"))
_SIGNS = tuple(sign.name.lower() for sign in SIGNS)
_STARS = tuple(star.name.lower().replace("_", "") for star in NAKSHATRAS)
_PLACES = frozenset((*_SIGNS, *_STARS, *SIGN_CLASSES, *_POINTS))
_STATES = frozenset((*STATES, "waxing", "waning")) - _SUBJECTS
_VERBS = {"with": "with", "conjunct": "with", "aspects": "aspects", "aspected_by": "aspected_by",
          "exchange": "exchanges", "hemmed": "hemmed_by", "owns": "rules"}  # fmt: skip

_FRAMES = {
    "transit": {"transit"},
    "navamsa": {"navamsa", "karakamsha"},
    "dasha": {"dasha", "antardasha"},
}

_BODY = rf"(?:{'|'.join(_BODIES)}|lord\d+)"
_HOUSE = rf"(?:h\d+|{'|'.join(HOUSE_GROUPS)})"
_HOUSES = r"h\d+(?: (?:and |or )?h\d+)*"
_BASE = rf"(?:{_BODY}|{'|'.join(_POINTS)}|dasha|h1)"
_TIDYING = [
    (re.compile(rf"\b(?:{pattern})\b"), replacement)
    for pattern, replacement in (
        (r"(?:the|a|an|my|his|her|is|are|both|placed|posited|sitting) ", ""),
        (r"(arudha|hora|ghati) lagna", r"\1_lagna"),
        (r"aspects by", "aspected_by"),
        (r"(\d+)(?:st|nd|rd|th)(?! (?:planet|bindus|year|child|marriage))", r"h\1"),
        (r"lagna", "h1"),
        (r"(?:house )?(h\d+)(?: house)?", r"\1"),
        (r"from (?:antar)?dasha lord", "from dasha"),
        (r"dasha lord(?! of)|lord of dasha", "dashalord"),
        (r"dasha of (\w+ )?planet|(\w+ )?planet (?:ki |ka )?dasha", r"\1\2dashalord"),
        (r"(?:over|on|across) (?:natal |birth )?moon(?: sign)?", "h1 from moon"),
        (rf"({'|'.join(_SIGNS)}) karakamsha", r"atmakaraka in \1"),
        (rf"karakamsha (?:in )?({'|'.join(_SIGNS)})", r"atmakaraka in \1"),
        (rf"in ({_BODY}) (navamsa|sign)|in (navamsa|sign) of ({_BODY})", r"in \2\3_of_\1\4"),
        (r"(h\d+) (?:ka|ke) lord", r"\1 lord"),
    )
]
_LORDS = re.compile(
    rf"\blord of (h\d+(?: (?:and|or) h\d+\b(?! lord))*)\b|"
    rf"(?<!in )\b({_HOUSES}) lord\b(?! of h)|\b(h\d+) lord\b(?! of h)"
)
_AS_LORD = re.compile(rf"\b({'|'.join(_BODIES)}) (?:as |being )?lord(\d+)\b(?! in)")
_COUNTED = (
    re.compile(rf"\b(?P<houses>{_HOUSE}(?: (?:and |or )?{_HOUSE})*) from (?:natal |birth )?(?P<base>{_BASE})\b"),  # noqa: E501
    re.compile(rf"\b(?P<base>{_BASE}) se (?P<houses>{_HOUSE}(?: (?:and |or )?{_HOUSE})*)\b"),
)  # fmt: skip
_PERIODS = [
    re.compile(rf"\b{pattern}\b")
    for pattern in (
        rf"(?P<antardasha>{_BODY}) (?:in|under|within) (?P<dasha>{_BODY}) dasha(?! .*antardasha)",
        rf"(?P<dasha>{_BODY}) (?P<antardasha>{_BODY}) (?:dasha antardasha|dasha|antardasha)",
        rf"(?P<dasha>{_BODY}) (?:me|mein) (?P<antardasha>{_BODY}) (?:ki |ka )?(?:antar)?dasha",
        rf"dasha of (?:\w+ )??(?P<dasha>{_BODY})",
        rf"antardasha of (?:\w+ )??(?P<antardasha>{_BODY})",
        rf"(?P<dasha>{_BODY}) (?:ki |ka )?dasha",
        rf"(?P<antardasha>{_BODY}) (?:ki |ka )?antardasha",
    )
]


def facts_in(words: Sequence[str]) -> set[str]:
    """`words` are in their standard spelling."""
    text = " ".join(words)
    for pattern, replacement in _TIDYING:
        text = pattern.sub(replacement, text)
    text = _LORDS.sub(lambda match: re.sub(r"\bh(?=\d)", "lord", match[match.lastindex or 0]), text)
    text = _AS_LORD.sub(r"\1 owns h\2", text)
    for pattern in _COUNTED:
        text = pattern.sub(_counted, text)
    text, periods = _periods(text)
    reader = _Reader()
    tokens = text.split()
    for token, following in zip(tokens, [*tokens[1:], ""], strict=False):
        reader.take(token, following)
    reader.finish()
    found = {term.replace("dashalord", "dasha") for term in reader.found}
    return found | periods | {frame for frame, shown in _FRAMES.items() if shown & {*words}}


def _counted(match: re.Match[str]) -> str:
    suffix = "" if match["base"] == "h1" else f"_from_{match['base']}"
    return re.sub(rf"\b{_HOUSE}\b", rf"\g<0>{suffix}", match["houses"])


def _periods(text: str) -> tuple[str, set[str]]:
    """The running lords. Each stays in the text, marked, as the subject of what may follow."""
    lords: dict[str, str] = {}
    for pattern in _PERIODS:
        match = pattern.search(text)
        if match and not lords.keys() & match.groupdict().keys():
            lords |= match.groupdict()
            between = re.match(r"\w+ of (\w+ )\w+$", match[0])
            level = "antardasha" if "antardasha" in match.groupdict() else "dasha"
            kept = f"{between[1] if between else ''}{level}:{match[level]}"
            text = f"{text[: match.start()]}{kept}{text[match.end() :]}"
    subject = lords.get("antardasha") or lords.get("dasha")
    text = re.sub(r"\b(?:antar)?dasha:\w+", f"; {subject}", text)
    return text, {f"{level}_{lord}" for level, lord in lords.items()}


def _is_subject(token: str) -> bool:
    return token in _SUBJECTS or (token.startswith("lord") and token[4:].isdecimal())


def _is_place(token: str) -> bool:
    return bool(token) and (token in _PLACES or "_of_" in token or is_house(token))


@dataclass
class _Reader:
    """Reads left to right. English puts the graha first, and Hindi often the house."""

    found: set[str] = field(default_factory=set)
    subjects: list[str] = field(default_factory=list)
    waiting_places: list[str] = field(default_factory=list)
    waiting_states: list[str] = field(default_factory=list)
    verb: str | None = None
    said: bool = False
    previous: str = ""

    def take(self, token: str, following: str) -> None:
        if token == ";":
            self.finish()
        elif token in ("benefic", "malefic") and following in _BODIES:
            self.waiting_states.append(token)
        elif _is_subject(token):
            self._subject(token, following)
        elif _is_place(token):
            self._place(token, following)
        elif token in _STATES:
            if _is_subject(following) or not self.subjects:
                self.waiting_states.append(token)
            else:
                self._state([token], self.subjects)
        elif token in _VERBS:
            self._verb(token)
        elif token == "in" and self.verb == "rules":
            self.verb = None
        self.previous = token

    def finish(self) -> None:
        for place in self.waiting_places:
            self._say(self.subjects, self._verb_of_place(), place)
        if not self.said and not self.waiting_places and len(self.subjects) == 2:
            self._among(self.verb or "with")
        self.subjects, self.waiting_places, self.verb, self.said = [], [], None, False

    def _subject(self, token: str, following: str) -> None:
        states, self.waiting_states = self.waiting_states, []
        self._state(states, [token], settles=False)
        holders = self.subjects or self.waiting_places
        # In "Saturn in the 7th with Mars in the 8th", "with" only joins two statements.
        fresh = self.verb == "with" and self.said and following == "in"
        if self.verb and holders and not fresh and (token not in holders or self.verb != "with"):
            self._say(holders, self.verb, token)
            if self.verb in ("with", "exchanges") and self.subjects:
                self.subjects.append(token)
            elif not self.subjects:
                self.waiting_places = []
            if following not in ("and", "or"):
                self.verb = None
            return
        if self.said:
            self.subjects, self.said, self.verb = [], False, self.verb if not holders else None
        if token not in self.subjects:
            self.subjects.append(token)

    def _place(self, token: str, following: str) -> None:
        rising = "h1" in (following, self.previous) and token in _PLACES
        if rising and self.previous == "in":
            self._say(self.subjects, "in", "h1")
            self._say(self.subjects, "in", token)
        if rising or (token in _PLACES and self.waiting_places == ["h1"] and not self.subjects):
            self.found.update(terms("h1", "in", token))
            self.waiting_places = []
        elif token == "h1" and self.previous in _PLACES:
            return
        elif not self.subjects:
            self.waiting_places.append(token)
        else:
            self._say(self.subjects, self._verb_of_place(), token)
            if self.verb in ("with", "exchanges"):
                self._among(self.verb)
            if following not in ("and", "or"):
                self.verb = None

    def _verb_of_place(self) -> str:
        return self.verb if self.verb in ("aspects", "rules") else "in"

    def _verb(self, token: str) -> None:
        self.verb = _VERBS[token]
        if token in ("conjunct", "exchange") and len(self.subjects) > 1:
            self._among(self.verb)
            self.verb = None
        elif token == "with" and not (self.subjects or self.waiting_places):
            self.verb = None

    def _state(self, states: Sequence[str], subjects: Sequence[str], settles: bool = True) -> None:
        for state in states:
            self.found.update(term for name in subjects for term in terms(name, "is", state))
            self.said |= settles

    def _say(self, subjects: Sequence[str], verb: str, target: str) -> None:
        self.found.update(term for name in subjects for term in terms(name, verb, target))
        self.said = True

    def _among(self, verb: str) -> None:
        for first, second in combinations(self.subjects, 2):
            self._say([first], verb, second)
