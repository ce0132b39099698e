"""Names that are defined in `glossary`, `sounds` and `tokeniser`. Import them from there."""

from horalens.engine.language.glossary import Glossary, TextForms
from horalens.engine.language.sounds import sound
from horalens.engine.language.tokeniser import words_of

__all__ = ["Glossary", "TextForms", "sound", "words_of"]
