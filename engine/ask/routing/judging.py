"""One thing that is asked, judged by the classifiers and put together as a query."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple, get_args

from horalens.engine.ask.query.clauses import Ask
from horalens.engine.ask.query.correction import focuses
from horalens.engine.ask.query.forms import PERSON
from horalens.engine.ask.query.query import Named, Query
from horalens.engine.ask.routing.cues import is_personal, person_row
from horalens.engine.ask.routing.heads import Row, best, chances
from horalens.engine.ask.routing.index import RouteIndex, Signals
from horalens.engine.ask.routing.marking import Marker, Message, since
from horalens.engine.ask.routing.outline import outline_row
from horalens.engine.ask.routing.ranking import Ranker, Ranking
from horalens.engine.ask.routing.topics import Topics
from horalens.engine.rules.schema.questions import Kind, Person, System
from horalens.engine.rules.schema.routing import RouterRules

_OF_BAZI = ("bazi", "stem", "animal")
KINDS: tuple[Kind, ...] = get_args(Kind)


class View(NamedTuple):
    """What the classifiers make of an `ask`. `margins` and `kinds` have "off" and "lacking" too.

    `leans` is the margin by which it needs a question before it.
    """

    message: Message
    ask: Ask
    row: Row
    signals: Signals
    margins: dict[str, float]
    kinds: dict[str, float]
    leans: float

    @property
    def kind(self) -> Any:
        return next(iter(self.kinds))

    @property
    def text(self) -> str:
        return self.message.words.typed(self.ask.whole)


class Part(NamedTuple):
    """A query, with the view and the ranking of agents that it comes from."""

    query: Query
    view: View
    ranking: Ranking


class Judge:
    def __init__(
        self, index: RouteIndex, ranker: Ranker, marker: Marker, rules: RouterRules
    ) -> None:
        self.heads = index.heads
        self.ranker = ranker
        self.marker = marker
        self.rules = rules
        self.topics = Topics(ranker.taxonomy, rules)
        self._index = index

    def views(self, message: Message, asks: Sequence[Ask]) -> list[View]:
        fusion, scale, views = self.rules.fusion, self.rules.training.outline_scale, []
        for ask, evidence in zip(asks, self._index.evidence(message.words, asks), strict=True):
            outline = outline_row(message.details, message.words, ask, self._index.subjects, scale)
            row, signals = Row.joined(evidence.row, outline), self.ranker.blended(evidence)
            margins = self.heads["kind"].margins(row)
            for kind, shift in self.ranker.kind_shifts(evidence.whole).items():
                margins[kind] += shift
            margins["lookup"] -= fusion.personal * is_personal(message.words, ask)
            if message.details.lacking:
                is_asked = message.details.only(ask.asked).lacking
                margins["lacking"] += fusion.named_method * (1 if is_asked else 0.5)
            kinds, leans = chances(margins, fusion.sharpness), self.heads["leans"].margin(row)
            views.append(View(message, ask, row, signals, margins, kinds, leans))
        return views

    def part(self, view: View, kind: Kind, last: Query | None = None) -> Part:
        """The view as a question of that kind. `last` is the query that it follows up."""
        message, ask = view.message, view.ask
        system: System = "bazi" if self.is_bazi(view) else last.system if last else "vedic"
        person = last.person if last else "self" if kind == "lookup" else self.person(view)
        query = replace(
            self.read(view, kind, is_following=last is not None),
            system=system,
            focus=self._focus(view, kind, system, last),
            person=person,
            relative=message.details.only(ask.asked).relative(person)
            or message.details.relative(person),
        )
        ranking = self._ranking(view, query, last)
        agent = self.ranker.first(ranking)
        if kind == "life" or (self._has_matter(query, view) and self.topics.is_matter(agent)):
            query = self.topics.with_matter(query, agent)
            if kind == "lookup":
                query = replace(query, person="self", relative=None)
        return Part(self._with_sides(query, view), view, ranking)

    def read(self, view: View, kind: Kind, *, is_following: bool = False) -> Query:
        """All that comes from the words and their marks."""
        message, ask = view.message, view.ask
        asked, whole = message.details.only(ask.asked), message.details.only(ask.whole)
        # "My Mercury is at 29 degrees. What happens to it?"
        named = _named(asked.named, whole.named)
        if kind == "life":
            named = replace(asked.named, stones=asked.named.stones or whole.named.stones)
        feelings = self.heads["feeling"].margins(view.row)
        del feelings["None"]
        periods = self.marker.periods(message, ask, None if is_following else kind)
        return Query(
            kind=kind,
            aspect=best(self.ranker.aspects(view.signals)),
            named=named,
            premises=whole.placements if kind == "lookup" else message.details.premises,
            periods=() if kind in ("birth_time", "match", "lookup") else periods,
            since=since(message),
            partner=message.details.partner if kind == "match" else None,
            minutes=whole.minutes if kind == "birth_time" else (),
            times=whole.times if kind == "birth_time" else (),
            place=whole.place if kind in ("muhurta", "horary") else None,
            weekdays=whole.weekdays if kind == "muhurta" else (),
            stated=tuple(dict.fromkeys(self.marker.stated(message))),
            feelings=tuple(f for f in feelings if feelings[f] > self.rules.margins.feeling),  # type: ignore[misc]
            stances=message.details.stances(ask.asked),
            unexplained=asked.unexplained,
            language=message.words.language,
        )

    def is_bazi(self, view: View) -> bool:
        """Its own terms count wherever they stand, since the background is no less the asker's."""
        is_named = any(mention.kind in _OF_BAZI for mention in view.message.details.mentions)
        return self.heads["bazi"].margin(view.row) + self.rules.fusion.bazi_term * is_named > 0

    def person(self, view: View) -> Person:
        row = person_row(view.message.words, view.ask)
        margin = self.heads["another"].margin(row)
        return self.other_person(view) if margin > self.rules.margins.person else "self"

    def other_person(self, view: View) -> Person:
        """One of those that the message names, if it names any."""
        margins = self.heads["person"].margins(person_row(view.message.words, view.ask))
        details = view.message.details
        named = {person: margins[person] for person, _ in details.relatives}
        for person, _ in details.only(view.ask.asked).relatives:
            named[person] += self.rules.fusion.asked_person
        chosen: Person = best(named or margins)
        return chosen

    def names_subject(self, view: View, domain: str | None = None) -> bool:
        """Whether an asking word, other than a relative's name, speaks of that domain or of any."""
        shapes = view.message.words.passage(view.ask.asked).shapes
        named = {self._index.subjects[shape] for shape in shapes if shape in self._index.subjects}
        return domain in named if domain else bool(named - {"timing"})

    def unknown_words(self, view: View) -> tuple[str, ...]:
        """The asking words that no example has, if they are most of what is asked."""
        words, known = view.message.words, self._index.vocabulary.columns
        said = [at for at in view.ask.asked if words.shapes[at]]
        plain = (at for at in said if words.shapes[at].isalpha())
        unknown = [words.tokens[at].text for at in plain if words.shapes[at] not in known]
        return tuple(unknown) if 2 * len(unknown) >= len(said) else ()

    def _focus(self, view: View, kind: Kind, system: System, last: Query | None) -> Any:
        allowed = focuses(kind, system)
        margins = self.heads["focus"].margins(view.row)
        if last and last.focus:
            margins[last.focus] += self.rules.fusion.same_kind
        return best({focus: margins[focus] for focus in allowed}) if allowed else None

    def _ranking(self, view: View, query: Query, last: Query | None) -> Ranking:
        signals, ask = view.signals, view.ask
        if query.kind == "life" and self.names_subject(view):
            ask = ask._replace(told=_without_recital(view))
            signals = self._signals(view, ask) if ask != view.ask else signals
        if query.person != "self":
            # Without the relative, "my father's knee" is a matter of the joints.
            shapes = view.message.words.shapes
            asked, told = (tuple(at for at in each if shapes[at] != PERSON) for each in ask[:2])
            nameless = self._signals(view, Ask(asked, told))
            signals = {name: (signals[name] + nameless[name]) / 2 for name in signals}
        after = last.agent if last else None
        of_life = query.kind == "life" or (query.kind != "chart" and self.names_subject(view))
        if query.kind == "compare" and not of_life:
            # Two years may be compared for no one matter, but a date is for something.
            nearest = self.ranker.first(self.ranker.rank(signals))
            of_life = self.topics.answered_by(query, nearest).kind == "muhurta"
        of_life &= query.kind not in ("muhurta", "annual", "match")
        named = {person for person, _ in view.message.details.relatives}
        return self.ranker.rank(signals, query.person, named=named, of_life=of_life, after=after)

    def _signals(self, view: View, ask: Ask) -> Signals:
        return self.ranker.blended(self._index.evidence(view.message.words, [ask])[0])

    def _has_matter(self, query: Query, view: View) -> bool:
        if query.kind in ("lookup", "birth_time"):
            return self.names_subject(view)
        return query.kind == "compare" or query.focus == "outcome"

    def _with_sides(self, query: Query, view: View) -> Query:
        """A comparison needs two sides. With none, its matter is read by itself."""
        if query.kind != "compare":
            return query
        details = view.message.details
        # The dates of two dashas come from the chart.
        if query.focus == "periods" and max(len(query.periods), len(query.named.grahas)) > 1:
            return query
        options = details.only(view.ask.asked).options(query.agent)
        if not options and view.kinds["compare"] >= self.rules.thresholds.kind:
            options = details.only(view.ask.whole).options(query.agent)
        if len(options) > 1:
            # "The results are out in January. College or a job?" is not about January.
            periods = self.marker.periods(view.message, Ask(view.ask.asked, ()), "compare")
            return replace(query, focus="options", options=options, periods=periods)
        if len(query.periods) > 1:
            return replace(query, focus="periods")
        return replace(query, kind="life", focus=None) if query.agent else query


def _without_recital(view: View) -> tuple[int, ...]:
    """The background, less the clauses that recite the chart: they would draw the topic to it."""
    details = view.message.details
    recited = (clause for clause in view.message.told if details.only(clause).named != Named())
    dropped = {at for clause in recited for at in clause}
    return tuple(at for at in view.ask.told if at not in dropped)


def _named(asked: Named, whole: Named) -> Named:
    """The background's names count only where the question has none but general terms."""
    return (
        whole if asked == Named(terms=asked.terms, states=asked.states, turn=asked.turn) else asked
    )
