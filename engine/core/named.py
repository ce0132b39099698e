"""The base of the closed vocabularies: grahas, signs, nakshatras, stems and branches."""

import re
from enum import IntEnum
from functools import cache
from typing import Any, Self

from pydantic_core import CoreSchema, core_schema

from horalens.engine.core.errors import InputError, quoted, suggestion


class Named(IntEnum):
    """An integer that indexes tables, and is read and written by its name."""

    label: str

    def __init__(self, _value: int) -> None:
        self.label = self._name_.replace("_", " ").title()

    def __str__(self) -> str:
        return self.label

    def __format__(self, spec: str) -> str:
        return format(self.label, spec)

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
            hint = suggestion(str(text), (member.label for member in cls))
            kind = cls.__name__.lower()
            article = "an" if kind[0] in "aeiou" else "a"
            raise InputError("UNKNOWN_NAME", f"{quoted(text)} is not {article} {kind}.{hint}")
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
    return {_key(member.label): int(member) for member in vocabulary}
