"""What a reader sees for the ids of the Vedic chart."""

from collections.abc import Mapping

from horalens.engine.core import facts
from horalens.engine.core.messages import Message, about, term
from horalens.engine.core.zodiac import Graha, Sign

LAGNA = about(term("body", "Lagna"), facts.LAGNA)
SHORT_LAGNA = term("short name", "As")
_SHORT_GRAHAS = (
    term("short name", "Su"), term("short name", "Mo"), term("short name", "Ma"),
    term("short name", "Me"), term("short name", "Ju"), term("short name", "Ve"),
    term("short name", "Sa"), term("short name", "Ra"), term("short name", "Ke"),
)  # fmt: skip
_SHORT_SIGNS = (
    term("short name", "Ari"), term("short name", "Tau"), term("short name", "Gem"),
    term("short name", "Can"), term("short name", "Leo"), term("short name", "Vir"),
    term("short name", "Lib"), term("short name", "Sco"), term("short name", "Sag"),
    term("short name", "Cap"), term("short name", "Aqu"), term("short name", "Pis"),
)  # fmt: skip
DIGNITIES = {
    "exalted": term("dignity", "Exalted"), "debilitated": term("dignity", "Debilitated"),
    "moolatrikona": term("dignity", "Moolatrikona"), "own": term("dignity", "Own"),
    "friendly": term("dignity", "Friendly"), "neutral": term("dignity", "Neutral"),
    "enemy": term("dignity", "Enemy"),
}  # fmt: skip
FLAGS = {
    "retrograde": term("state", "retrograde"), "combust": term("state", "combust"),
    "vargottama": term("state", "vargottama"),
}  # fmt: skip
FRIENDSHIPS = {
    "great_friend": term("friendship", "great friend"), "friend": term("friendship", "friend"),
    "neutral": term("friendship", "neutral"), "enemy": term("friendship", "enemy"),
    "great_enemy": term("friendship", "great enemy"),
}  # fmt: skip
NATURES = {
    "yogakaraka": term("nature", "yogakaraka"), "benefic": term("nature", "benefic"),
    "neutral": term("nature", "neutral"), "malefic": term("nature", "malefic"),
}  # fmt: skip
GANAS = {
    "Deva": term("gana", "Deva"), "Manushya": term("gana", "Manushya"),
    "Rakshasa": term("gana", "Rakshasa"),
}  # fmt: skip
KARAKAS = {
    "atma": term("karaka", "Atma"), "amatya": term("karaka", "Amatya"),
    "bhratri": term("karaka", "Bhratri"), "matri": term("karaka", "Matri"),
    "pitri": term("karaka", "Pitri"), "putra": term("karaka", "Putra"),
    "gnati": term("karaka", "Gnati"), "dara": term("karaka", "Dara"),
}  # fmt: skip
POINTS = {
    "indu_lagna": term("point", "Indu Lagna"), "bhrigu_bindu": term("point", "Bhrigu Bindu"),
    "yogi_point": term("point", "Yogi Point"), "avayogi_point": term("point", "Avayogi Point"),
    "bhava_lagna": term("point", "Bhava Lagna"), "hora_lagna": term("point", "Hora Lagna"),
    "ghati_lagna": term("point", "Ghati Lagna"), "sree_lagna": term("point", "Sree Lagna"),
}  # fmt: skip
SCHEMES = {
    "shadvarga": term("vargas", "Shadvarga"), "saptavarga": term("vargas", "Saptavarga"),
    "dashavarga": term("vargas", "Dashavarga"), "shodashavarga": term("vargas", "Shodashavarga"),
}  # fmt: skip
BALAS = {
    "sthana": term("bala", "Sthana"), "dig": term("bala", "Dig"), "kala": term("bala", "Kala"),
    "cheshta": term("bala", "Cheshta"), "naisargika": term("bala", "Naisargika"),
    "drik": term("bala", "Drik"), "uchcha": term("bala", "Uchcha"),
    "saptavargaja": term("bala", "Saptavargaja"), "ojayugma": term("bala", "Ojayugma"),
    "kendradi": term("bala", "Kendradi"), "drekkana": term("bala", "Drekkana"),
    "nathonnata": term("bala", "Nathonnata"), "paksha": term("bala", "Paksha"),
    "tribhaga": term("bala", "Tribhaga"), "abda": term("bala", "Abda"),
    "masa": term("bala", "Masa"), "vara": term("bala", "Vara"), "hora": term("bala", "Hora"),
    "ayana": term("bala", "Ayana"), "yuddha": term("bala", "Yuddha"),
}  # fmt: skip
LIMBS = {
    "tithi": term("limb", "Tithi"), "nakshatra": term("limb", "Nakshatra"),
    "yoga": term("limb", "Yoga"), "karana": term("limb", "Karana"),
}  # fmt: skip
TARAS = (
    term("tara", "Janma"), term("tara", "Sampat"), term("tara", "Vipat"),
    term("tara", "Kshema"), term("tara", "Pratyari"), term("tara", "Sadhaka"),
    term("tara", "Vadha"), term("tara", "Maitra"), term("tara", "Atimaitra"),
)  # fmt: skip


def short(named: Graha | Sign) -> Message:
    return (_SHORT_GRAHAS if isinstance(named, Graha) else _SHORT_SIGNS)[named]


def label_of(name: str, labels: Mapping[str, Message]) -> str:
    """An id that a user's rulebook has added is shown as it is written there."""
    return labels.get(name, name)
