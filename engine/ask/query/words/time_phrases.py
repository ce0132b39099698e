"""Each time phrase of a text with its dates, as it reads looking forward and looking back."""

import datetime as dt
from collections.abc import Iterator, Sequence
from itertools import pairwise

from horalens.engine.ask.query.periods import Period, TimePhrase
from horalens.engine.ask.query.words import calendar
from horalens.engine.ask.query.words.ages import AGES
from horalens.engine.ask.query.words.calendar import DAY, Cycle, Days, When, moved
from horalens.engine.ask.query.words.dates import DATES, Today
from horalens.engine.ask.query.words.stretches import STRETCHES, Bounded
from horalens.engine.language.grammar import Cell, clause_of, has
from horalens.engine.language.tokeniser import Token
from horalens.engine.rules.lexicon import grammar_file

# "After 2030" has no end of its own.
_OPEN_YEARS = 10
# As sides of a choice. "Now" ends sooner if the other side begins, and "later" follows it.
_NOW_MONTHS, _LATER_MONTHS = 6, 18
_GROWN_YEARS = 15
_LAST_DAY = 31


def time_phrases(
    cells: Sequence[Cell], tokens: Sequence[Token], today: Today
) -> tuple[TimePhrase, ...]:
    for grammar in (DATES, AGES, STRETCHES):
        cells = grammar.parse(cells, today)
    row = _with_other_side(_with_next(_lent(list(cells), today), today.on))
    dated = {at: bounded for at, cell in enumerate(row) if (bounded := _bounded(cell))}
    dated = {at: each for at, each in dated.items() if _is_period(row, at, each, today)}
    dated = {at: _waited_for(row, at, each, today.on) for at, each in dated.items()}
    phrases = [_phrase(row, row[at], each, tokens, today) for at, each in dated.items()]
    phrases += _now_and_later(row, phrases, tokens, today.on)
    return tuple(sorted(phrases, key=lambda phrase: phrase.first))


def looks_ahead(clause: Sequence[Cell]) -> bool:
    endings = tuple(grammar_file().future_endings)
    plain = (cell.head.word for cell in clause if cell.fits("<plain>"))
    return has(clause, "{future}") or any(word.endswith(endings) for word in plain)


def looks_back(clause: Sequence[Cell]) -> bool:
    """An -ed word counts after its subject, unlike "get married" and "I wanted to ask"."""
    padded = [None, *clause, None]
    told = (
        cell.head.word.endswith("ed")
        and not cell.head.word.endswith("eed")
        and (before is None or before.fits("{subject}"))
        and not cell.fits("wanted|needed|worried|confused|interested|arranged|respected")
        for before, cell in zip(padded, clause, strict=False)
    )
    return (has(clause, "{past}") or any(told)) and not looks_ahead(clause)


def _bounded(cell: Cell) -> Bounded | None:
    if isinstance(cell.value, When):
        return Bounded("in", cell.value)
    return cell.value if isinstance(cell.value, Bounded) else None


def _waited_for(row: Sequence[Cell], at: int, bounded: Bounded, on: dt.date) -> Bounded:
    """As a side of a choice, "hold on till 2028" is to act in that year."""
    cell = row[at]
    beside = [each for each in row[max(at - 3, 0) : at + 2] if each in clause_of(row, cell)]
    is_until = bounded.bound == "by" and cell.head.word not in ("by", "before", "within")
    sentence = (each for each in row if each.head.sentence == cell.head.sentence)
    if is_until and has(beside, "{putting_off}") and has(sentence, "{against}"):
        days = bounded.when.ahead(on)
        return Bounded("from" if days and days.start == days.end else "in", calendar.once(days))
    return bounded


def _lent(row: list[Cell], today: Today) -> list[Cell]:
    """In a list, the item that says most settles the others: "9 or 12 Feb", "April or May 2027"."""
    items = [at for at, cell in enumerate(row) if cell.fits("<when>|<day>")]
    pairs = list(pairwise(items))
    for lender, taker in [*((b, a) for a, b in reversed(pairs)), *pairs]:
        given, cell = row[lender].value, row[taker]
        between = row[min(lender, taker) + 1 : max(lender, taker)]
        is_listed = all(each.fits("{and}|the") for each in between) and (
            row[lender].head.sentence == cell.head.sentence
        )
        days = given.ahead(today.on) if isinstance(given, When) else None
        if not days or not isinstance(given, When):
            continue
        when = cell.value
        if cell.fits("<day>") and is_listed and days.start == days.end and between:
            when = calendar.day_of_month(cell.holding(int))
        if not isinstance(when, When) or when.cycle == Cycle.WEEKLY:
            continue
        if cell.fits("<share>") and not given.cycle:
            when = when.within(calendar.once(calendar.whole(days.start, "year")))
        elif is_listed and when.cycle > given.cycle and _is_like(when, days):
            when = when.nearest(given)
        if when is not cell.value:
            row[taker] = cell._replace(value=when, labels=frozenset(["<when>"]))
    return row


def _with_next(row: list[Cell], on: dt.date) -> list[Cell]:
    """As in "this year or next" and "the coming one", which leave out their unit."""
    last: Days | None = None
    for at, cell in enumerate(row):
        if isinstance(cell.value, When):
            last = cell.value.ahead(on)
        elif cell.fits("{unit.year}") and not last and not has(row[at + 1 : at + 2], "old"):
            last = calendar.whole(on, "year")
        elif last and cell.fits("{time.next}") and _lacks_unit(row, at):
            for unit in ("year", "month", "week"):
                if last == calendar.whole(last.start, unit):
                    days = calendar.whole(last.end + DAY, unit)
                    row[at] = cell._replace(value=calendar.once(days), labels=frozenset(["<when>"]))
    return row


def _with_other_side(row: list[Cell]) -> list[Cell]:
    """As in "before Holi or after", which names its day once."""
    last: Bounded | None = None
    for at, cell in enumerate(row):
        if isinstance(cell.value, Bounded):
            last = cell.value
        elif last and has(row[max(at - 2, 0) : at], "{or}"):
            is_after = last.bound == "before" and cell.fits("{time.after}|{time.later}|afterwards")
            is_before = last.bound == "after" and cell.fits("{time.before}|{time.earlier}")
            has_own = cell.fits("{time.after}|{time.before}") and has(
                row[at + 1 : at + 2], "{the}|i|we|{graha}|{milestone}"
            )
            if (is_after or is_before) and not has_own:
                other = Bounded("after" if is_after else "before", last.when)
                row[at] = cell._replace(value=other, labels=frozenset(["<bounded>"]))
    return row


def _lacks_unit(row: Sequence[Cell], at: int) -> bool:
    if has(row[max(at - 2, 0) : at], "{against}"):
        return True
    # "The next one" may as well be a job or a child.
    sentence = (each for each in row if each.head.sentence == row[at].head.sentence)
    of_time = row[at].head.word == "coming" or has(sentence, "{unit}")
    return of_time and has(row[at + 1 : at + 2], "one")


def _is_like(when: When, days: Days) -> bool:
    """A month takes its year from another month, but not from "2028" or "today"."""
    own = when.ahead(days.start)
    return own is not None and abs((own.end - own.start) - (days.end - days.start)) < DAY * 20


def _is_period(row: Sequence[Cell], at: int, bounded: Bounded, today: Today) -> bool:
    """A birth's date is none, nor is a length of time unless it has lasted until now."""
    cell, clause = row[at], clause_of(row, row[at])
    if cell.fits("<lasting>"):
        return has(clause, "{perfect}|{time.now}") and not looks_ahead(clause)
    days = bounded.when.ahead(today.on)
    if not days:
        return bounded.when.cycle == Cycle.ONCE and not cell.fits("<dated>")
    following = (
        row[at + 1].head.word if at + 1 < len(row) and not cell.tail.after.strip("'") else ""
    )
    has_short_year = len(following) == 2 and following.isdecimal() and int(following) > _LAST_DAY
    if has_short_year or (bounded.bound == "by" and cell.head.word in ("aaj", "आज")):
        return False
    is_past = days.end < today.on
    near = [
        each for each in row[max(at - 3, 0) : at + 5] if each.head.sentence == cell.head.sentence
    ]
    before = [each for each in near if each.first < cell.first]
    of_birth = "{time.born}|{time.birthday}|birth"
    if has(before, of_birth) or has([each for each in near if each in clause], "{time.born}"):
        is_told = is_past or (bounded.when.cycle > Cycle.ONCE and not looks_ahead(before))
        return not is_told or bounded.bound != "in"
    is_long_ago = days.start == days.end < moved(today.on, "year", -_GROWN_YEARS)
    of_match = "<clock>|{term.guna_milan}|{term.porutham}|match*|compatib*|milan|मिलान"
    return not (is_long_ago and has(row, of_match))


def _phrase(
    row: Sequence[Cell], cell: Cell, bounded: Bounded, tokens: Sequence[Token], today: Today
) -> TimePhrase:
    clause, on = clause_of(row, cell), today.on
    ahead, past = _ahead(bounded, on), _past(bounded, on)
    if past and today.born and past.start < today.born <= past.end:
        past = Days(today.born, past.end)
    first = bounded.when.ahead(on)
    is_since = bounded.bound == "since"
    if bounded.bound == "from" and first:
        has_begun = bounded.when.cycle > Cycle.ONCE or first.start < on
        is_open = cell.tail.word in ("on", "onward", "onwards", "aage", "आगे") or looks_ahead(clause)
        is_since = has_begun and not is_open
    if is_since or (first and first.end < on and bounded.bound == "before"):
        ahead = past
    return _spoken(cell, tokens, ahead, past, is_since=is_since, looks_back=looks_back(clause))


def _ahead(bounded: Bounded, on: dt.date) -> Days | None:
    bound, when = bounded
    days = when.ahead(on)
    if bound == "before" and days and days.start <= on:
        days = when.ahead(days.end + DAY)
    if not days:
        return None
    match bound:
        case "by" | "before" if days.end >= on:
            is_sooner = bound == "before" and days.start > on
            return Days(on, days.start - DAY if is_sooner else days.end)
        case "after":
            return Days(days.end + DAY, moved(days.end, "year", _OPEN_YEARS))
        case "from":
            return Days(days.start, moved(days.start, "year", _OPEN_YEARS) - DAY)
    return days


def _past(bounded: Bounded, on: dt.date) -> Days | None:
    days = bounded.when.past(on)
    if not days or days.start > on:
        return _ahead(bounded, on)
    match bounded.bound:
        case "before":
            return Days(moved(days.start, "year", -_OPEN_YEARS), days.start - DAY)
        case "after":
            return Days(days.end + DAY, on) if days.end < on else _ahead(bounded, on)
        case "from" | "since":
            return Days(days.start, on)
    return days


def _now_and_later(
    row: Sequence[Cell], others: Sequence[TimePhrase], tokens: Sequence[Token], on: dt.date
) -> Iterator[TimePhrase]:
    now = next((cell for cell in reversed(row) if cell.fits("{time.now}")), None)
    sentence = [cell for cell in row if now and cell.head.sentence == now.head.sentence]
    if not now or not has(sentence, "{against}|{or_else}|compare|better|wait|{waiting}"):
        return
    starts = [each.ahead.start for each in others if each.ahead and each.ahead.start > on]
    days = Days(on, min([moved(on, "month", _NOW_MONTHS), *starts]) - DAY)
    yield _spoken(now, tokens, days, days, is_now=True)
    free = [cell for before, cell in pairwise(row) if not before.fits("{ka}|{se}")]
    later = next((cell for cell in free if cell.fits("{time.later}|wait|{waiting}|ruku|रुकूँ")), None)
    if later and not starts and has(clause_of(row, later), "{or}|{or_else}"):
        days = calendar.lasting(days.end + DAY, "month", _LATER_MONTHS)
        yield _spoken(later, tokens, days, days)


def _spoken(
    cell: Cell, tokens: Sequence[Token], ahead: Days | None, past: Days | None, **marks: bool
) -> TimePhrase:
    words = " ".join(token.word for token in tokens[cell.first : cell.after])
    return TimePhrase(
        cell.first,
        cell.after,
        cell.head.start,
        cell.tail.end,
        Period(*ahead, words) if ahead else None,
        Period(*past, words) if past else None,
        **marks,
    )
