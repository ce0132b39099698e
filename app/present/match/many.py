"""One subject against many clients. No block here holds a birth, or the name of a varna."""

from collections.abc import Callable, Collection, Iterator, Sequence
from fractions import Fraction

from horalens.app.present.blocks import Block, Column, Headline, Note, Notice, Table
from horalens.app.present.match.comparisons import THRESHOLD_RESULTS
from horalens.app.present.match.words import MANGAL
from horalens.engine.core.messages import Message, msg, plural, term
from horalens.engine.core.plain import plain
from horalens.engine.core.trace import Withheld
from horalens.engine.core.words import joined, number, sentences
from horalens.engine.matching.labels import DOSHAS, STATUSES
from horalens.engine.matching.porutham_words import FLAGS
from horalens.engine.matching.words import moon_padas, span
from horalens.engine.readings.match import PARTNER_OF, Standing
from horalens.engine.readings.match_charts import malefic_totals
from horalens.engine.readings.match_list import Candidate, MatchList

DOSHA_TITLES: dict[str, Message] = {**DOSHAS, **{str(k): v for k, v in FLAGS.items()}}
FILTERED_DOSHAS = DOSHA_TITLES | {"mangal": MANGAL}
_ROLES = {
    "a": msg("Each client is scored as A, the groom, against a bride with the Moon in {moon}."),
    "b": msg("Each client is scored as B, the bride, against a groom with the Moon in {moon}."),
}
_OUT_OF_ROLE = {
    "a": msg("Saved as women, yet scored as the groom: {count}."),
    "b": msg("Saved as men, yet scored as the bride: {count}."),
}
_KEY = msg(
    "Where a birth time is unknown or uncertain, a row gives all that it allows. Malefics are "
    "the client's own count. The order recommends nobody."
)
_Cells = tuple[Message, Sequence[object]]


def present(many: MatchList) -> Iterator[Block]:
    shown, totals = len(many.candidates), malefic_totals(many.subject)
    answer = plural("{count:,} client", "{count:,} clients", count=shown)
    beside = (
        msg("of {count:,} pass the filters", count=many.searched) if shown < many.searched else ""
    )
    beneath = sentences(
        _ROLES[many.side].fill(moon=moon_padas(many.subject)),
        None
        if isinstance(totals, Withheld)
        else msg("That chart's count of malefics is {count}.", count=span(totals)),
    )
    yield Headline(answer, beside, beneath)
    if count := many.out_of_role:
        yield Notice(_OUT_OF_ROLE[many.side].fill(count=count), kind="warning")
    if shown:
        yield table(many)
        yield Note(_KEY)


def table(many: MatchList) -> Table:
    """Figures stay numbers, so that the page and a spreadsheet can sort them."""
    rows, side = many.candidates, many.side
    readings = [each.reading for each in rows]
    malefics = [malefic_totals(each.subjects[side]) for each in readings]
    columns: list[_Cells] = [
        (msg("Name"), [each.client.name for each in rows]),
        *_ends(msg("Points"), [each.totals.values for each in readings]),
        (msg("Threshold"), [THRESHOLD_RESULTS[each.threshold_result] for each in readings]),
        *_ends(msg("Poruthams"), [each.porutham_totals.values for each in readings]),
        *(
            (title, [_statuses(each.dosha(name)) for each in readings])
            for name, title in DOSHA_TITLES.items()
        ),
        (msg("Their Mangal dosha"), [_statuses(each.mangal(side)) for each in readings]),
        (
            msg("{side}'s Mangal dosha", side=PARTNER_OF[side].upper()),
            [_statuses(each.mangal(PARTNER_OF[side])) for each in readings],
        ),
        *_ends(msg("Malefics"), [() if isinstance(m, Withheld) else m for m in malefics]),
        (msg("Moon"), [moon_padas(each.subjects[side]) for each in readings]),
        (msg("Birth time"), [_birth_time(each) for each in rows]),
    ]
    if not all(each.certain for each in rows):
        passes = {True: msg("at every time"), False: msg("not for certain")}
        columns.insert(1, (msg("Passes"), [passes[each.certain] for each in rows]))
    cells = list(zip(*(values for _, values in columns), strict=True))
    return Table("Matches", [Column(title) for title, _ in columns], cells, grid=True)


def _ends(title: Message, ranges: Sequence[Collection[Fraction | int]]) -> Iterator[_Cells]:
    """One column, or two if any row has a range."""

    def cells(end: Callable[[Collection[Fraction | int]], object]) -> list[object]:
        return [plain(end(values)) if values else None for values in ranges]

    if all(len(values) < 2 for values in ranges):
        yield title, cells(min)
    else:
        yield term("range", "{title}, least", title=title), cells(min)
        yield term("range", "{title}, most", title=title), cells(max)


def _statuses(standing: Standing) -> Message:
    if len(standing.statuses) == 1:
        return STATUSES[standing.statuses[0]]
    return joined((word for name, word in STATUSES.items() if name in standing.statuses), "or")


def _birth_time(candidate: Candidate) -> Message:
    birth = candidate.client.birth
    if not birth.has_time:
        return term("birth time", "unknown")
    if birth.uncertainty_minutes:
        return msg("±{minutes} min", minutes=number(birth.uncertainty_minutes))
    return term("birth time", "as stated")
