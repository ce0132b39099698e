"""The settings of an endpoint, read when first needed."""

from functools import cache

from horalens.engine.ask.retrieval.settings import read_section
from horalens.engine.rules.routing import SHIPPED
from horalens.engine.rules.schema.answers import EndpointSettings


@cache
def endpoint_settings() -> EndpointSettings:
    return read_section(SHIPPED / "endpoint.yaml", EndpointSettings)
