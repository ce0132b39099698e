"""The `muhurta` subject of a rulebook."""

from typing import Annotated, Self

from pydantic import Field, StrictInt, model_validator

from horalens.engine.core.birth import Sex
from horalens.engine.core.errors import quoted, with_suggestion
from horalens.engine.core.messages import Message, msg
from horalens.engine.core.zodiac import Graha, Nakshatra, Sign
from horalens.engine.rules.schema.almanac import Karana, Yoga
from horalens.engine.rules.schema.base import Count, House, Points, Rule, Section
from horalens.engine.rules.schema.muhurta_bars import Bar, TithiNumber

Hour = Annotated[float, Field(ge=0, le=24)]
Ghatis = Annotated[float, Field(ge=0, le=60)]
StarCount = Annotated[StrictInt, Field(ge=1, le=28)]


class WindowRule(Rule):
    """A window's length, the grid that it starts on, and its hours by day in local mean time.

    One that scores under `least_score` is not offered.
    """

    minutes: Annotated[StrictInt, Field(ge=5, le=360)]
    step_minutes: Annotated[StrictInt, Field(ge=1, le=60)]
    from_hour: Hour
    to_hour: Hour
    least_score: Annotated[float, Field(ge=0, le=100)] = 0

    @model_validator(mode="after")
    def _fits(self) -> Self:
        if (self.to_hour - self.from_hour) * 60 < self.minutes:
            raise ValueError(msg("The hours from `from_hour` to `to_hour` cannot hold a window."))
        return self


class Criterion(Rule):
    """It earns its points by holding all through a window. A required one bars the window."""

    points: Points
    required: bool = False


class Stars(Criterion):
    allow: tuple[Nakshatra, ...]


class ShunnedStars(Criterion):
    avoid: tuple[Nakshatra, ...]


class Weekdays(Criterion):
    """Weekdays are named by their lords."""

    allow: tuple[Graha, ...]


class Signs(Criterion):
    allow: tuple[Sign, ...]


class Houses(Criterion):
    allow: tuple[House, ...]


class ShunnedHouses(Criterion):
    avoid: tuple[House, ...]


class Tithis(Criterion):
    avoid: tuple[TithiNumber, ...]


class Karanas(Criterion):
    avoid: tuple[Karana, ...]


class Taras(Criterion):
    avoid: tuple[Annotated[StrictInt, Field(ge=1, le=9)], ...]


class Yogas(Criterion):
    """How many sixtieths of each yoga are shunned, from its start."""

    avoid_ghatis: dict[Yoga, Annotated[float, Field(gt=0, le=60)]]


class Placements(Criterion):
    """Houses from the window's lagna. `says` puts the table in words for the trace."""

    says: Message
    houses: dict[Graha, tuple[House, ...]]


class Strength(Criterion):
    """A graha's houses from the natal Moon of the bride, or of the groom."""

    graha: Graha
    of: Sex
    allow: tuple[House, ...]


class Fault(Criterion):
    """A named blemish, which a window must be free of. `says` defines it for the trace."""

    name: Message
    says: Message


class Gandanta(Fault):
    """The ghatis on each side of the start of these stars, and of these tithis."""

    stars: tuple[Nakshatra, ...]
    star_ghatis: Ghatis
    tithis: tuple[TithiNumber, ...]
    tithi_ghatis: Ghatis


class Visha(Fault):
    """It lasts `ghatis` sixtieths of each star, once `after` so many have passed."""

    ghatis: Ghatis
    after: dict[Nakshatra, Ghatis]


class Durmuhurta(Fault):
    """By the weekday's lord: 1 to 15 are fifteenths of the daylight, 16 to 30 of the night."""

    muhurtas: dict[Graha, tuple[TithiNumber, ...]]


class Sankranti(Fault):
    """The ghatis on each side of it, or for some signs its day with the one before and after."""

    ghatis: Ghatis
    three_days: tuple[Sign, ...]


class Pata(Fault):
    """The star in which one of these yogas ends."""

    yogas: tuple[Yoga, ...]


class EclipsedStar(Fault):
    """The star of an eclipse seen at the place. `months` is by the least magnitude."""

    months: dict[Annotated[float, Field(ge=0, le=1)], Annotated[StrictInt, Field(ge=0, le=12)]]


class Vedha(Fault):
    """Stars that pierce each other. Abhijit is no `Nakshatra`, so its partner is named apart.

    A graha of `whole_star` pierces all of the partner, and any other only the facing pada.
    """

    pairs: tuple[tuple[Nakshatra, Nakshatra], ...]
    with_abhijit: Nakshatra
    whole_star: tuple[Graha, ...]


class Latta(Fault):
    """The star that each graha kicks, counted from its own: backward if negative."""

    counts: dict[Graha, Annotated[StrictInt, Field(ge=-27, le=27)]]


class KrantiSamya(Fault):
    """Signs in which the Sun and the Moon face each other."""

    pairs: tuple[tuple[Sign, Sign], ...]


class FromSunsStar(Fault):
    """Counts from the Sun's star to the Moon's. With `in_yogas`, only while one of them runs."""

    counts: tuple[StarCount, ...]
    count_abhijit: bool = False
    in_yogas: tuple[Yoga, ...] = ()


class Dagdha(Fault):
    """The burnt tithi of each fortnight, by the Sun's sign."""

    tithis: dict[Sign, Annotated[StrictInt, Field(ge=1, le=15)]]


class FromMoon(Fault):
    """One of these grahas in a house from the passing Moon."""

    house: House
    grahas: tuple[Graha, ...]


class Bana(Fault):
    """The whole degrees that the Sun has passed in its sign."""

    degrees: tuple[Annotated[StrictInt, Field(ge=0, le=29)], ...]


class Kartari(Fault):
    """One of these moving forward in the 12th, and one moving backward in the 2nd."""

    grahas: tuple[Graha, ...]


class LagnaLord(Fault):
    houses: tuple[House, ...]


class Criteria(Section):
    """`occupied` needs one of its placements in each row; `clear` needs none of them.

    `observes` turns the rulebook's bars on and off by name.
    """

    nakshatra: Stars | None = None
    nakshatra_shunned: ShunnedStars | None = None
    weekday: Weekdays | None = None
    tithi: Tithis | None = None
    yoga: Yogas | None = None
    karana: Karanas | None = None
    rahu_kala: Criterion | None = None
    tara: Taras | None = None
    moon_from_natal_moon: Houses | None = None
    moon_shunned: ShunnedHouses | None = None
    sun_sign: Signs | None = None
    lagna: Signs | None = None
    lagna_from_natal: Houses | None = None
    gandanta: Gandanta | None = None
    visha: Visha | None = None
    durmuhurta: Durmuhurta | None = None
    sankranti: Sankranti | None = None
    pata: Pata | None = None
    eclipsed_star: EclipsedStar | None = None
    vedha: Vedha | None = None
    latta: Latta | None = None
    kranti_samya: KrantiSamya | None = None
    dagdha: Dagdha | None = None
    bana: Bana | None = None
    kartari: Kartari | None = None
    lagna_lord: LagnaLord | None = None
    from_suns_star: dict[str, FromSunsStar] = Field(default_factory=dict)
    from_moon: dict[str, FromMoon] = Field(default_factory=dict)
    strengths: dict[str, Strength] = Field(default_factory=dict)
    occupied: dict[str, Placements] = Field(default_factory=dict)
    clear: dict[str, Placements] = Field(default_factory=dict)
    observes: dict[str, bool] = Field(default_factory=dict)


class Navamshas(Rule):
    """The navamshas to choose within a window. A sign's last counts only if it is vargottama."""

    allow: tuple[Sign, ...]


class WeekdayAdvice(Rule):
    """What to bear in mind on each weekday, by its lord."""

    says: dict[Graha, Message]


class RuleSet(Criteria):
    """`also` holds its other names. A set that is searched `from_sunrise` ignores `from_hour`.

    Nothing is offered before the age of `from_age_days`, and a child's rite is timely up to that
    of `timely_days`.
    """

    title: Message
    also: tuple[str, ...] = ()
    by_night: bool = False
    from_sunrise: bool = False
    from_age_days: Annotated[StrictInt, Field(ge=0, le=36525)] = 0
    timely_days: Count = 0
    navamshas: Navamshas | None = None
    advice: WeekdayAdvice | None = None


class MuhurtaRules(Section):
    """Each set adds to the `common` criteria, and replaces those that it names again.

    `left_to_the_doctor` names the undertakings for which no time is offered.
    """

    window: WindowRule
    bars: dict[str, Bar]
    common: Criteria
    sets: dict[str, RuleSet]
    left_to_the_doctor: tuple[str, ...]

    @model_validator(mode="after")
    def _observed_bars_exist(self) -> Self:
        for criteria in (self.common, *self.sets.values()):
            for name, observed in criteria.observes.items():
                if observed and name not in self.bars:
                    missing = msg("`bars` has no {name} to observe.", name=quoted(name))
                    raise ValueError(with_suggestion(missing, name, self.bars))
        return self
