"""The thirteen domains of life, and the matters within each that a rule can speak of.

A rule's effects and a question's topic both name matters ("progeny.father"), and that is
how a question finds the rules that bear on it. corpus/fine_matters.yaml divides each further.
"""

DOMAINS: dict[str, dict[str, str]] = {
    "marriage": {
        "prospects": "marrying, early or late",
        "spouse": "the spouse's nature, looks and background",
        "harmony": "happiness or friction between partners",
        "separation": "parting or living apart",
        "remarriage": "more than one marriage",
        "romance": "love, attraction and passion",
        "gain": "wealth or standing through the spouse",
        "spouse_wellbeing": "the spouse's health and fortunes",
    },
    "career": {
        "status": "rank, promotion and success in work",
        "reputation": "fame and honours",
        "government": "serving the state, or its favour",
        "leadership": "authority over others",
        "service": "working for others",
        "business": "trade and enterprise",
        "profession": "the kind of work, where no narrower matter fits",
        "arts": "music, performance, writing and design",
        "technical": "crafts, machines, metals and calculation",
        "advisory": "teaching, counsel, law and priesthood",
        "forces": "arms, policing and contests of strength",
        "medicine": "healing and drugs",
        "agriculture": "farming, animals and produce",
        "setbacks": "obstacles in work and loss of position",
    },
    "wealth": {
        "savings": "being wealthy and keeping it",
        "income": "earnings and gains",
        "source": "where money comes from",
        "losses": "spending and loss",
        "debt": "borrowing and lending",
        "inheritance": "ancestral wealth",
        "windfall": "sudden or unearned gain",
        "hardship": "want and lean times",
        "comforts": "luxury and good living",
    },
    "health": {
        "vitality": "constitution and stamina",
        "illness": "ill health in general, and fevers",
        "recovery": "relief from illness",
        "injury": "wounds, falls, burns and bites",
        "mind": "worry, grief and peace of mind",
        "digestion": "stomach, appetite and bile",
        "head": "head, eyes, ears, mouth and teeth",
        "skin": "skin and blood",
        "chest": "heart, lungs and phlegm",
        "joints": "limbs, joints and nerves",
        "reproductive": "urinary and reproductive health",
        "sleep": "rest and sleep",
    },
    "timing": {
        "period": "the general tenor of a dasha",
        "transit": "the general tenor of a transit",
        "life_stage": "early, middle and late life",
        "fortune": "luck, and undertakings coming off",
    },
    "education": {
        "learning": "schooling and study",
        "intelligence": "wit, memory and judgement",
        "scholarship": "deep or higher learning",
        "letters": "language, poetry and debate",
        "sciences": "mathematics, logic and technical study",
        "obstacles": "breaks and difficulty in study",
    },
    "progeny": {
        "children": "having children",
        "children_wellbeing": "how children fare, and joy or worry from them",
        "adoption": "adopted children",
        "mother": "the mother",
        "father": "the father",
        "siblings": "brothers and sisters",
        "relatives": "the household and wider kin",
    },
    "spirituality": {
        "devotion": "faith and worship",
        "dharma": "virtue, charity and good works",
        "renunciation": "asceticism and detachment",
        "liberation": "self-knowledge and moksha",
        "pilgrimage": "holy places",
        "teacher": "gurus and elders",
        "occult": "mantra, astrology and hidden knowledge",
    },
    "personality": {
        "temperament": "disposition",
        "appearance": "looks and bearing",
        "courage": "boldness and drive",
        "speech": "way of speaking",
        "conduct": "honesty, generosity and habits",
        "friends": "friendship and popularity",
        "happiness": "contentment",
    },
    "property": {
        "home": "houses and comfort at home",
        "land": "land and estates",
        "vehicles": "vehicles",
        "valuables": "gold, jewels and goods",
        "loss": "loss of home or land",
    },
    "travel": {
        "abroad": "foreign lands",
        "journeys": "travelling",
        "relocation": "moving home",
        "hardship": "trouble on the road or far from home",
    },
    "litigation": {
        "enemies": "rivals and ill-wishers",
        "disputes": "quarrels and lawsuits",
        "victory": "prevailing over opponents",
        "authority": "penalties and official displeasure",
        "theft": "theft and fraud",
        "confinement": "detention",
        "scandal": "blame and loss of good name",
    },
    "remedies": {
        "mantra": "recitation",
        "charity": "giving",
        "worship": "worship of a deity",
        "gems": "stones and metals",
        "rites": "fasts, offerings and ceremonies",
    },
}

MATTERS = {
    f"{domain}.{matter}": meaning
    for domain, matters in DOMAINS.items()
    for matter, meaning in matters.items()
}
