"""What a matter is read from."""

from dataclasses import dataclass
from functools import lru_cache

from horalens.engine.core.zodiac import Graha
from horalens.engine.rules.rulebook import Rulebook


@dataclass(frozen=True, slots=True, kw_only=True)
class Matter:
    """The strength of its `houses` and `karakas`, each chief first, is good news.

    `asks` are the fine matters on its very point, and `near` those next to it; "-name" is one
    that is wished against. `trouble` is the house of what has to be overcome, and a tie between
    the first house of `link` and another of them shows the matter. With no `varga`, its lord is
    checked in the navamsa. If it is `either` of two outcomes, that tie counts for most.
    `kin` is the karaka of the relative whose matter it is, and `baseline` what an ordinary chart
    scores. A malefic that harms the house can still bring about an `event`, but no good state.
    """

    houses: tuple[int, ...]
    karakas: tuple[Graha, ...] = ()
    varga: str | None = None
    asks: tuple[str, ...] = ()
    near: tuple[str, ...] = ()
    trouble: int | None = None
    link: tuple[int, ...] = ()
    either: bool = False
    event: bool = True
    kin: Graha | None = None
    about: str = "timing.fortune"
    baseline: float = 0

    @property
    def house(self) -> int:
        return self.houses[0]


@lru_cache(maxsize=1024)
def matter_of(rulebook: Rulebook, topic_id: str) -> Matter:
    """A feared topic is read for relief: from its good houses, and against its hard one."""
    topic, style = rulebook.topics.topics[topic_id], rulebook.topics.style_of(topic_id)
    rules, domain = rulebook.answers, topic_id.partition(".")[0]
    houses, karakas, trouble = topic.houses or (1,), topic.karakas, style.trouble
    hard = rules.condition.hard_houses
    if topic.nature == "feared" or style.voice == "care":
        sound = tuple(house for house in houses if house not in hard)
        if topic.nature == "feared" and houses[0] in hard:
            trouble, sound = trouble or houses[0], (*style.relief, *sound)
        houses = tuple(dict.fromkeys((*sound, *style.relief))) or (1,)
    houses = (houses[0], *(h for h in houses[1:] if h not in hard or h in style.welcome))
    if topic.nature == "feared":
        karakas = tuple(graha for graha in karakas if graha in rules.house.gentle)
    varga = topic.vargas[-1]
    has_houses = varga not in rules.lean.houseless_vargas and (varga != "D9" or houses[0] == 7)
    return Matter(
        houses=houses,
        karakas=karakas if style.helper is None else (style.helper,),
        varga=varga if has_houses else None,
        asks=style.asks,
        near=style.near,
        trouble=trouble if trouble != houses[0] else None,
        link=style.link,
        about=topic.matters[0],
        event=topic.once or (topic.event is not None and topic.nature != "feared"),
        either=bool(style.link and style.otherwise),
        baseline=rules.lean.baselines[domain] if style.baseline is None else style.baseline,
    )
