"""Sentences as values: a whole message of the catalogue, and what fills its named places.

A `Message` is a `str` that holds its English, because the Python API promises text. It also
keeps its template and its typed values, so an output can say it in any language. Operations on
strings give plain English back, so a message is only ever put inside another message.
"""

from abc import abstractmethod
from collections.abc import Iterable, Mapping
from copy import copy
from dataclasses import dataclass
from gettext import NullTranslations
from typing import Any, Self

from pydantic_core import CoreSchema, core_schema


@dataclass(eq=False, slots=True)
class Language:
    """A language's code, and its gettext catalogue."""

    code: str
    catalogue: NullTranslations

    def say(self, text: object) -> str:
        """A message or a labelled value in this language. Anything else is only made text."""
        if isinstance(text, Labelled):
            text = text.label
        return (
            text.said_in(self) if isinstance(text, Message) and self is not ENGLISH else str(text)
        )


_AS_WRITTEN = NullTranslations()
ENGLISH = Language("en", _AS_WRITTEN)


class Labelled:
    """A value that shows as its label when it fills a place in a message."""

    __slots__ = ()

    @property
    @abstractmethod
    def label(self) -> "Message": ...


class Message(str):
    """Make one with `msg`, `term`, `plural` or `written`."""

    __slots__ = ("about", "context", "plural", "template", "values")
    about: tuple[object, ...]  # Set only by `about`.
    context: str | None
    template: str
    plural: str | None
    values: Mapping[str, object]

    def said_in(self, language: Language) -> str:
        """One that the catalogue lacks stays wholly English, with its places."""
        template = _looked_up(language, self.template, self.values, self.context, self.plural)
        if template is self.template or template is self.plural:
            return str(self)
        if not self.values:
            return template
        return template.format_map(
            {
                name: language.say(value) if isinstance(value, Message | Labelled) else value
                for name, value in self.values.items()
            }
        )

    def fill(self, **values: object) -> "Message":
        """This message with its named places filled, for one that a rulebook words."""
        return _message(self.template, values, self.context)

    @classmethod
    def __get_pydantic_core_schema__(cls, _source: Any, _handler: Any) -> CoreSchema:
        """A field of this type is a rulebook's wording, which the catalogue covers too."""
        return core_schema.no_info_after_validator_function(
            written,
            core_schema.str_schema(),
            serialization=core_schema.plain_serializer_function_ser_schema(
                lambda message: message.template if isinstance(message, Message) else message
            ),
        )


def msg(template: str, /, **values: object) -> Message:
    """A whole sentence or label: `msg("{graha} is in {sign}.", graha=graha, sign=sign)`."""
    return _message(template, values)


def term(context: str, template: str, /, **values: object) -> Message:
    """A message whose English has other senses: `term("dignity", "own")`."""
    return _message(template, values, context)


def plural(one: str, many: str, /, *, count: int, **values: object) -> Message:
    """A message that agrees with its count: `plural("{count} day", "{count} days", count=3)`."""
    return _message(one, {"count": count, **values}, None, many)


def written(text: str, context: str | None = None) -> Message:
    """Wording that comes from data. What a user's rulebook words anew is shown as written."""
    return text if isinstance(text, Message) else _message(text, {}, context)


def about(words: str, *subjects: object) -> Message:
    """The same words, known to be about these typed values and not those in their places.

    A page lights the grahas that a message is about, so one that is named in a template, or not
    named at all, is given here.
    """
    marked = copy(words) if isinstance(words, Message) else Series.of([words], "")
    marked.about = subjects
    return marked


class Series(Message):
    """Whole messages or values one after another, with a separator that is no word."""

    __slots__ = ("parts",)
    parts: tuple[object, ...]

    @classmethod
    def of(cls, parts: Iterable[object], separator: str) -> Self:
        """Parts that are empty or None are left out."""
        kept, texts = [], []
        for part in parts:
            if isinstance(part, str):
                if not part:
                    continue
                texts.append(part)
            elif part is None:
                continue
            else:
                texts.append(_english(part))
            kept.append(part)
        series = cls(separator.join(texts))
        series.parts, series.template = tuple(kept), separator
        return series

    def said_in(self, language: Language) -> str:
        return self.template.join(map(language.say, self.parts))


class Recased(Message):
    """A message with its first letter raised, or all in lower case, in whatever language."""

    __slots__ = ("inner", "raised")
    inner: object
    raised: bool

    @classmethod
    def of(cls, inner: object, *, raised: bool) -> Self:
        recased = cls(_recased(inner if isinstance(inner, str) else _english(inner), raised))
        recased.inner, recased.raised = inner, raised
        return recased

    def said_in(self, language: Language) -> str:
        return _recased(language.say(self.inner), self.raised)


def _recased(text: str, raised: bool) -> str:
    return text[:1].upper() + text[1:] if raised else text.lower()


def _english(value: object) -> str:
    return value.label if isinstance(value, Labelled) else f"{value}"


def _looked_up(
    language: Language,
    template: str,
    values: Mapping[str, Any],
    context: str | None,
    many: str | None,
) -> str:
    catalogue = language.catalogue
    if many is not None:
        return catalogue.ngettext(template, many, values["count"])
    if not template:  # gettext keeps a catalogue's header under the empty message.
        return template
    return catalogue.pgettext(context, template) if context else catalogue.gettext(template)


def _message(
    template: str, values: Mapping[str, object], context: str | None = None, many: str | None = None
) -> Message:
    """Readings make thousands of these, so it calls nothing that it can do without."""
    text = template
    if many is not None or ENGLISH.catalogue is not _AS_WRITTEN:
        text = _looked_up(ENGLISH, template, values, context, many)
    if values:
        shown = {}
        for name, value in values.items():
            shown[name] = value.label if isinstance(value, Labelled) else value
        text = text.format_map(shown)
    message = Message(text)
    message.template, message.values = template, values
    message.context, message.plural = context, many
    return message
