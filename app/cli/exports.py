"""`--pdf` and `--ics`, for the commands whose reading can be printed or put in a calendar."""

import datetime as dt
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from horalens.app.cli.options import option
from horalens.app.cli.output import current_language, warn
from horalens.app.today import now
from horalens.app.writing import require_ending, require_writable, save
from horalens.engine.core.messages import Language, msg

if TYPE_CHECKING:
    from horalens.app.pdf.document import Document

PdfOption = Annotated[Path | None, option("FILE", "Also write it as a PDF.", panel="Files")]
IcsOption = Annotated[Path | None, option("FILE", "Also write it as a calendar.", panel="Files")]
ForceOption = Annotated[bool, option("", "Replace a file that exists.", "--force", panel="Files")]


class Exports:
    """The files that were asked for. One that cannot be written is refused before any work."""

    def __init__(self, pdf: Path | None, ics: Path | None, force: bool) -> None:
        self._pdf, self._ics, self._force = pdf, ics, force
        if pdf:
            require_ending(pdf, msg("a PDF"), ".pdf")
            require_writable(pdf, force=force)
        if ics:
            require_ending(ics, msg("a calendar"), ".ics", ".ical")
            require_writable(ics, force=force)

    def write(
        self,
        report: Callable[[], "Document"],
        calendar: Callable[[dt.datetime, Language], bytes] | None = None,
    ) -> None:
        if self._pdf:
            from horalens.app.pdf.typeset import typeset  # It loads the typesetter.

            pdf = typeset(report(), current_language())
            for warning in pdf.warnings:
                warn(warning)
            save(self._pdf, pdf.content, force=self._force)
        if self._ics and calendar:
            save(self._ics, calendar(now(), current_language()), force=self._force)
