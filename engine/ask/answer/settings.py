"""The sentences of answers, and the settings of an endpoint, read when first needed."""

from functools import cache

from horalens.engine.ask.retrieval.settings import read_section
from horalens.engine.core.messages import Message
from horalens.engine.rules.routing import SHIPPED, load_phrasing
from horalens.engine.rules.schema.answers import EndpointSettings


@cache
def endpoint_settings() -> EndpointSettings:
    return read_section(SHIPPED / "endpoint.yaml", EndpointSettings)


def phrase(key: str, turn: int = 0, /, **values: object) -> Message:
    variants = load_phrasing().phrases[key]
    return variants[turn % len(variants)].fill(**values)
