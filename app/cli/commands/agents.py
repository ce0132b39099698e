"""`horalens agents`: the agents, the review queue and the router's figures."""

from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from horalens.app.cli.options import JsonOption, LangOption, OnOption, RulebookOption
from horalens.app.cli.output import print_json, say
from horalens.app.cli.route_options import ready_router
from horalens.app.cli.show import show_reading
from horalens.app.present.agents import (
    present_agent,
    present_agents,
    present_queue,
    present_router_figures,
)
from horalens.engine.ask.routing.evaluation import SETS, read_cases
from horalens.engine.ask.routing.review_queue import Queued, open_queue
from horalens.engine.core.errors import quoted
from horalens.engine.core.messages import msg
from horalens.engine.readings.routing import QueueList, agent_list, agent_reading, router_figures
from horalens.engine.rules.loading import load_rulebook

command = typer.Typer(help="List the question agents, review their queue and measure routing.")

_Id = Annotated[str, typer.Argument(metavar="ID", help="As `agents queue` shows it.")]
_Agent = Annotated[str, typer.Argument(metavar="AGENT", help="Such as career.promotion.when.")]


@command.command("list")
def list_agents(
    domain: Annotated[str | None, typer.Option(help="Only this domain's.")] = None,
    rulebook: RulebookOption = "default",
    on: OnOption = None,
    lang: LangOption = None,
    json: JsonOption = False,
) -> None:
    """List the agents."""
    show_reading(agent_list(load_rulebook(rulebook), domain), present_agents, json)


@command.command()
def show(
    agent: _Agent,
    rulebook: RulebookOption = "default",
    lang: LangOption = None,
    json: JsonOption = False,
) -> None:
    """Show one agent's declaration."""
    show_reading(agent_reading(load_rulebook(rulebook), agent), present_agent, json)


@command.command()
def queue(lang: LangOption = None, json: JsonOption = False) -> None:
    """List the questions that were kept for review."""
    show_reading(QueueList(open_queue().questions()), present_queue, json)


@command.command()
def assign(question: _Id, agent: _Agent, lang: LangOption = None, json: JsonOption = False) -> None:
    """Send a queued question, and those like it, to an agent from now on."""
    item = open_queue().assign(question, agent)
    said = msg("{question}: It now goes to {agent}.", question=quoted(item.text), agent=agent)
    _report(item, said, json)


@command.command()
def remove(question: _Id, lang: LangOption = None, json: JsonOption = False) -> None:
    """Delete a question from the queue, with its assignment."""
    item = open_queue().remove(question)
    _report(item, msg("{question}: It is deleted.", question=quoted(item.text)), json)


def _report(item: Queued, outcome: str, json: bool) -> None:
    if json:
        print_json(item.model_dump(mode="json"))
    else:
        say(outcome)


@command.command("evaluate")
def evaluate_router(
    cases: Annotated[
        str,
        typer.Argument(
            metavar="SET|FILE",
            help="dev, test, holdout, kinds, kinds_holdout, fresh, or JSON Lines.",
        ),
    ] = "test",
    rulebook: RulebookOption = "default",
    faults: Annotated[bool, typer.Option("--faults", help="List what went wrong.")] = False,
    lang: LangOption = None,
    json: JsonOption = False,
) -> None:
    """Measure routing and the guards on questions that are not in the index."""
    labelled = read_cases(SETS.get(cases, Path(cases)))
    reading = router_figures(ready_router(load_rulebook(rulebook)), labelled)
    show_reading(reading, partial(present_router_figures, faults=faults), json)
