"""The kinds of question, and whom they can be about."""

from typing import Literal

Kind = Literal[
    "life", "chart", "compare", "match", "birth_time", "muhurta", "annual", "horary", "lookup"
]
System = Literal["vedic", "bazi"]
Person = Literal["self", "spouse", "child", "mother", "father", "sibling", "other"]
Relative = Literal[
    "husband", "wife", "partner", "son", "daughter", "brother", "sister", "elder_sibling",
    "younger_sibling", "parents", "grandchild", "grandparent", "father_in_law", "mother_in_law",
    "child_in_law", "uncle_or_aunt", "nephew_or_niece", "cousin", "friend", "employer",
]  # fmt: skip
"""A person more exactly, where the question says."""

Feeling = Literal["fear", "pressure", "grief"]
FollowUp = Literal["amend", "after", "sooner", "certainty", "remedy", "more"]
"""What a follow-up wants of the last answer: the same with something changed, the time after its
window or before it, how sure it is, a remedy for its matter, or more of it."""

ChartFocus = Literal[
    "overview", "graha", "house", "houses", "varga", "yoga", "dosha", "dasha", "transit",
    "sade_sati", "eclipse", "lagna", "moon_sign", "nakshatra", "karaka", "strength",
    "ashtakavarga", "panchanga", "point",
]  # fmt: skip
BaziFocus = Literal[
    "pillars", "day_master", "elements", "ten_gods", "luck", "clash", "stars", "animal"
]
Occasion = Literal[
    "wedding", "engagement", "housewarming", "foundation", "journey", "vehicle", "purchase",
    "business", "job", "naming", "first_feeding", "tonsure", "schooling", "medical", "undertaking",
    "almanac",
]  # fmt: skip
Focus = (
    ChartFocus
    | BaziFocus
    | Occasion
    | Literal["periods", "options"]  # compare
    | Literal["shift", "stability", "rectify"]  # birth_time
    | Literal["year", "months"]  # annual
    | Literal["lost_thing", "absent_person", "outcome"]  # horary
    | Literal["term", "text"]  # lookup
)
"""Which reading of its kind a question wants."""
