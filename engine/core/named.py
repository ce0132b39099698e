"""The base of the closed vocabularies: grahas, signs, nakshatras, stems and branches."""

import re
from enum import IntEnum
from functools import cache, cached_property
from typing import Any, Self

from pydantic_core import CoreSchema, core_schema

from horalens.engine.core.errors import InputError, quoted, with_suggestion
from horalens.engine.core.messages import Labelled, Message, about, msg, written


class Named(Labelled, IntEnum):
    """An integer that indexes tables. Data and JSON have its `id`; a reader sees its `label`."""

    id: str

    def __init__(self, _value: int) -> None:
        self.id = self._name_.replace("_", " ").title()

    @cached_property
    def label(self) -> Message:
        return about(written(self.id, type(self).__name__.lower()), self)

    def __str__(self) -> str:
        return self.id

    def __format__(self, spec: str) -> str:
        return format(self.id, spec)

    def __bool__(self) -> bool:
        """The first member is as real as the others, so `if sign:` means "there is one"."""
        return True

    @classmethod
    def parse(cls, text: object) -> Self:
        """Read a name in any case and spacing."""
        if isinstance(text, cls):
            return text
        value = _values_by_key(cls).get(_key(text)) if isinstance(text, str) else None
        if value is None:
            kind = cls.__name__.lower()
            one = written(f"{'an' if kind[0] in 'aeiou' else 'a'} {kind}", "vocabulary")
            message = msg("{name} is not {kind}.", name=quoted(text), kind=one)
            raise InputError("UNKNOWN_NAME", with_suggestion(message, str(text), map(str, cls)))
        return cls(value)

    @classmethod
    def __get_pydantic_core_schema__(cls, _source: Any, _handler: Any) -> CoreSchema:
        def validate(value: object) -> Named:
            try:
                return cls.parse(value)
            except InputError as error:
                raise ValueError(error.message) from None

        return core_schema.no_info_plain_validator_function(
            validate, serialization=core_schema.to_string_ser_schema()
        )


def _key(text: str) -> str:
    return re.sub(r"[\s_-]", "", text).lower()


@cache
def _values_by_key(vocabulary: type[Named]) -> dict[str, int]:
    return {_key(member.id): int(member) for member in vocabulary}
