"""Topics that are no matters of life, as the queries of the readers that answer them."""

from dataclasses import replace

from horalens.engine.ask.answer.asked import Asked
from horalens.engine.ask.answer.judging.months import DAY, LAST_DAY
from horalens.engine.ask.answer.kinds.annual.tajika_year import TAJIKA_TERMS
from horalens.engine.ask.query.periods import Period
from horalens.engine.ask.query.query import Option, Query


def as_its_topic_is_read(asked: Asked) -> Query:
    """What the question itself names is kept, and the topic supplies the rest."""
    query, rulebook = asked.query, asked.chart.rulebook
    if query.kind == "chart" and TAJIKA_TERMS.intersection(query.named.terms):
        return replace(query, kind="annual", focus="year")
    read_as = rulebook.answers.readings.get((query.agent or "").rpartition(".")[0])
    if read_as is None or query.kind != "life" or asked.guarded or query.follow_up == "remedy":
        return query
    known = rulebook.options.senses
    options = tuple(Option(known[name].label, (name,)) for name in read_as.options if name in known)
    named = replace(
        query.named,
        grahas=query.named.grahas or read_as.grahas,
        yogas=query.named.yogas or read_as.yogas,
        terms=(*query.named.terms, *read_as.terms),
        states=query.named.states or read_as.states,
        turn=query.named.turn or read_as.turn,
    )
    periods = query.periods
    if read_as.days and not periods:
        periods = (Period(asked.on, min(asked.on + (read_as.days - 1) * DAY, LAST_DAY), ""),)
    return replace(
        query,
        kind=read_as.kind,
        focus=read_as.focus,
        named=named,
        periods=periods,
        options=query.options or options,
    )
