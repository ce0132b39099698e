"""The topic that is read, once the record, the age and the person asked about have had a say."""

import datetime as dt
from dataclasses import dataclass, replace
from typing import Literal

from dateutil.relativedelta import relativedelta

from horalens.engine.ask.answer.asked import Asked
from horalens.engine.ask.answer.judging.frame import Frame
from horalens.engine.ask.answer.judging.matter import Matter, matter_of
from horalens.engine.ask.answer.judging.months import DAY, LAST_DAY, years_on
from horalens.engine.ask.answer.judging.record import Record
from horalens.engine.ask.answer.judging.windows import Search, search
from horalens.engine.ask.query.query import Query
from horalens.engine.core.events import EventKind
from horalens.engine.rules.rulebook import Rulebook
from horalens.engine.rules.schema.answers import Kin
from horalens.engine.rules.schema.fine_matters import FineMatter, fine_matters
from horalens.engine.rules.schema.taxonomy import Style, Topic
from horalens.engine.vedic.chart import Chart

Closed = Literal["event", "minor", "age"]
Change = Literal["instead", "builds", "own_chart", "young_child"]

_GENERAL = "timing.luck"
_MOST_TURNS = 4
_NOT_TAKEN = ("partner",)  # A partner may have come since a spouse was lost.


@dataclass(frozen=True, kw_only=True)
class Fit:
    """`topic` is read in the `frame` of `kin`, or of the chart's owner. `shown` is its name.

    `event` is what `closed` the topic or made its `change`. Windows fall from `first` to `latest`.
    """

    topic: str
    shown: str
    frame: Frame
    record: Record
    first: dt.date
    latest: dt.date = LAST_DAY
    kin: Kin | None = None
    event: EventKind | None = None
    change: Change | None = None
    closed: Closed | None = None

    @property
    def declared(self) -> Topic:
        return self.frame.chart.rulebook.topics.topics[self.topic]

    @property
    def style(self) -> Style:
        return self.frame.chart.rulebook.topics.style_of(self.topic)

    @property
    def matter(self) -> Matter:
        rulebook = self.frame.chart.rulebook
        matter = matter_of(rulebook, self.topic)
        if self.kin is None:
            return matter
        return replace(matter, asks=matter_of(rulebook, self.shown).asks, kin=self.kin.karaka)

    def on_chart(self, chart: Chart) -> "Fit":
        """The same question of another birth time."""
        return replace(self, frame=Frame(chart, self.frame.base))

    def search(self) -> Search:
        return search(self.frame, self.matter, self.first, self.style.years, self.latest)


def fitted(asked: Asked) -> Fit:
    chart, query = asked.chart, asked.query
    topics = chart.rulebook.topics
    topic = (query.agent or "").rpartition(".")[0]
    if topic not in topics.topics:
        topic = _GENERAL if _GENERAL in topics.topics else next(iter(topics.topics))
    record = Record.of(chart, asked.on, asked.life_events, query.stated)
    fit = Fit(topic=topic, shown=topic, frame=Frame(chart), record=record, first=asked.on)
    style = fit.style
    whom: str | None = style.whom if style.derives else None
    fit = replace(fit, topic=style.derives or topic)
    if whom and query.person not in ("self", "other", whom):
        fit, whom = replace(fit, shown=fit.topic), query.relative or query.person
    elif whom and query.person == whom:
        whom = query.relative or whom
    elif not whom and not _involves(chart.rulebook, topic, query):
        whom = query.relative or query.person
    loss = None if query.relative in _NOT_TAKEN else record.lost(query.person)
    # A topic that is its own `after`, as the rites for the dead are, is still the asker's to ask.
    outlives = any(kind == loss and each.topic == topic for kind, each in style.after.items())
    if record.minor and (query.person == "child" or style.whom == "child" or style.younger):
        own = style.younger or fit.topic
        fit = replace(fit, topic=own, shown=own, change="own_chart")
    elif whom and not outlives:
        return _of_a_relative(asked, fit, whom)
    if loss and record.rules.memory.events[loss].mourned and not outlives:
        return replace(fit, event=loss, closed="event")
    return _by_age(asked, _by_record(asked, fit))


def chief_matter(style: Style) -> FineMatter | None:
    """The fine matter whose person and closing events are the topic's."""
    return next((fine_matters()[name.lstrip("-")] for name in (*style.asks, *style.near)), None)


def _involves(rulebook: Rulebook, topic: str, query: Query) -> bool:
    """Whether the topic is already about this person, or is the asker's as much as theirs."""
    style = rulebook.topics.style_of(topic)
    chief = chief_matter(style)
    is_partner = query.person == "spouse" or (query.person, query.relative) == ("other", None)
    return query.person in ("self", chief and chief.whom) or (style.shared and is_partner)


def _of_a_relative(asked: Asked, fit: Fit, whom: str) -> Fit:
    """Of the asker's record, only the loss of this person and the birth of a child bear on it."""
    record, rules = fit.record, fit.frame.rules
    loss = None if whom in _NOT_TAKEN else record.lost(_person(asked, fit, whom))
    if whom == "parents":
        father, mother = record.lost("father"), record.lost("mother")
        whom = "mother" if father else "father" if mother else whom
        loss = father and mother
        fit = replace(fit, event=father or mother, change="builds" if father or mother else None)
    kin = rules.relatives.kin[whom]
    fit = replace(fit, kin=kin, frame=Frame(asked.chart, kin.house))
    if loss:
        return replace(fit, event=loss, closed="event")
    eldest = next((event for event in record.dated if event.kind == "child"), None)
    if eldest and _person(asked, fit, whom) == "child":
        age = relativedelta(asked.on, eldest.date).years
        if fit.style.adult and age < rules.claims.adult_age:
            return replace(fit, closed="minor")
        if (first := _earliest(fit, eldest.date, age)) > years_on(asked.on, 1):
            return replace(fit, first=first, event="child", change="young_child")
    return fit


def _person(asked: Asked, fit: Fit, whom: str) -> str:
    return asked.query.person if whom == asked.query.relative else whom


def _by_record(asked: Asked, fit: Fit) -> Fit:
    """A topic's own `after` comes first, and then the events that close its chief fine matter."""
    record = fit.record
    has_come = fit.declared.nature == "feared" and fit.declared.event in record.standing
    if has_come and asked.query.aspect == "why":
        return fit  # What went wrong can still be asked.
    for _ in range(_MOST_TURNS):
        style, excused = fit.style, set[EventKind]()
        for kind, instead in style.after.items():
            ending = record.ending(kind)
            if kind not in record.standing and not ending:
                continue
            topic = instead.ended if ending else instead.topic
            if topic is None:
                return replace(fit, event=ending or kind, closed="event")
            if topic != fit.topic:
                fit = replace(fit, topic=topic, shown=topic, event=ending or kind, change="instead")
                break
            excused |= {kind}
        else:
            return _by_matter(fit, record.standing - excused)
    return _by_matter(fit, record.standing)


def _by_matter(fit: Fit, standing: frozenset[EventKind]) -> Fit:
    if (chief := chief_matter(fit.style)) is None:
        return fit
    if closing := [kind for kind in chief.closed_by if kind in standing]:
        return replace(fit, event=closing[0], closed="event")
    proving = [kind for kind in chief.proved_by if kind in standing and fit.record.events[kind]]
    return replace(fit, event=proving[0], change="builds") if proving and not fit.change else fit


def _by_age(asked: Asked, fit: Fit) -> Fit:
    rulebook, age, born = asked.chart.rulebook, fit.record.age, asked.chart.birth.date
    if fit.closed:
        return fit
    if fit.style.adult and fit.record.minor:
        return replace(fit, closed="minor")
    if (older := fit.style.older) and fit.declared.ages and age > fit.declared.ages[1]:
        fit = _by_matter(replace(fit, topic=older, shown=older), fit.record.standing)
    style, rule = fit.style, rulebook.answers.timing
    fit = replace(fit, first=max(asked.on, _earliest(fit, born, age)))
    # An event that the record put in place of the one asked is not forecast past its usual ages.
    is_unasked = fit.change == "instead" and fit.declared.event is not None
    if fit.closed or fit.declared.ages is None or (style.any_age and not is_unasked):
        return fit
    is_bound = is_unasked or (style.age_bound and asked.chart.birth.sex != "male")
    oldest = fit.declared.ages[1] + (0 if is_bound else rule.grace_years)
    if age > oldest:
        return replace(fit, closed="age")
    return replace(fit, latest=years_on(born, oldest + 2))


def _earliest(fit: Fit, born: dt.date, age: int) -> dt.date:
    """The first day on which a window may open for someone born then."""
    rules, youngest = fit.frame.rules, fit.declared.ages[0] if fit.declared.ages else 0
    minor = age < rules.claims.adult_age <= youngest
    if fit.topic.startswith("marriage.") and (minor or fit.declared.event == "marriage"):
        youngest = max(youngest, rules.timing.minors_wait_until)
    return min(years_on(born, youngest) + DAY, LAST_DAY) if youngest else born
