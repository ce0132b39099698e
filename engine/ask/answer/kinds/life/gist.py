"""The verdict and the window again, in the language of a Hindi or Hinglish question."""

import datetime as dt

from horalens.engine.ask.answer.kinds.life.case import Case
from horalens.engine.ask.answer.results import OPENING
from horalens.engine.core.messages import written
from horalens.engine.core.words import month_and_year
from horalens.engine.wording.languages import language

# Each is in Hinglish and in Hindi, whatever the language of the output.
_GISTS = {
    "strong": (
        "Saar: kundli ke sanket saaf taur par anukool hain.",
        "सार: कुंडली के संकेत स्पष्ट रूप से अनुकूल हैं।",
    ),
    "favourable": (
        "Saar: kundli ke sanket kul milakar anukool hain.",
        "सार: कुंडली के संकेत कुल मिलाकर अनुकूल हैं।",
    ),
    "mixed": ("Saar: kundli ke sanket mile-jule hain.", "सार: कुंडली के संकेत मिले-जुले हैं।"),
    "difficult": (
        "Saar: samay aur dhairya lagega, par raasta band nahin hai.",
        "सार: समय और धैर्य लगेगा, पर रास्ता बंद नहीं है।",
    ),
    "fear.1": (
        "Saar: kundli mein is aashanka ke sanket nahin hain.",
        "सार: कुंडली में इस आशंका के संकेत नहीं हैं।",
    ),
    "fear.0": (
        "Saar: koi saaf sanket nahin hai, par saavdhani rakhein.",
        "सार: कोई स्पष्ट संकेत नहीं है, पर सावधानी रखें।",
    ),
    "fear.-1": (
        "Saar: saavdhani zaroori hai, par kuch bhi tay nahin hai.",
        "सार: सावधानी ज़रूरी है, पर कुछ भी तय नहीं है।",
    ),
    "good": ("Saar: poochha gaya samay anukool hai.", "सार: पूछा गया समय अनुकूल है।"),
    "fair": ("Saar: poochha gaya samay madhyam hai.", "सार: पूछा गया समय मध्यम है।"),
    "weak": ("Saar: poochhe gaye samay mein yog kamzor hai.", "सार: पूछे गए समय में योग कमज़ोर है।"),
    "window": ("Sabse anukool samay: {start} se {end} tak.", "सबसे अनुकूल समय: {start} से {end} तक।"),
    "month": ("Sabse anukool samay: {start}.", "सबसे अनुकूल समय: {start}।"),
}


def tell_gist(case: Case) -> None:
    query, keys = case.query, list[str]()
    if query.language == "en" or case.voice == "risk":
        return
    if case.style.fear and case.said_verdict and query.aspect != "when":
        case.draft.say(
            OPENING, written(_GISTS[f"fear.{case.verdict.side}"][query.language == "hi"])
        )
        return
    if case.grade and all(period.end >= case.on for period in query.periods):
        keys.append(case.grade)
    elif case.said_verdict and query.aspect != "when":
        keys.append(case.verdict.lean)
    is_hindi, values = query.language == "hi", {}

    def month(date: dt.date) -> str:
        return language("hi").say(month_and_year(date)) if is_hindi else month_and_year(date)

    if (windows := case.spoken or case.fields.get("windows")) and case.grade in (None, "good"):
        values = {"start": month(windows[0].start), "end": month(windows[0].end)}
        keys.append("month" if values["start"] == values["end"] else "window")
    case.draft.say(OPENING, *(written(_GISTS[key][is_hindi].format(**values)) for key in keys))
