"""Months as grids of days, in HTML."""

from html import escape

from horalens.app.present.blocks import Calendar, CalendarDay
from horalens.engine.core.messages import Language, term

SHORT_WEEKDAYS = (
    term("short weekday", "Sun"), term("short weekday", "Mon"), term("short weekday", "Tue"),
    term("short weekday", "Wed"), term("short weekday", "Thu"), term("short weekday", "Fri"),
    term("short weekday", "Sat"),
)  # fmt: skip


def calendar_html(calendar: Calendar, language: Language) -> str:
    """Each day has its date in `data-day`, for a script that lets it be picked."""

    def tagged(tag: str, text: object) -> str:
        return f"<{tag}>{escape(language.say(text))}</{tag}>"

    def cell(day: CalendarDay | None) -> str:
        if day is None:
            return "<div></div>"
        chosen = ' aria-current="date"' * (day.date == calendar.chosen)
        words = [
            *(tagged("span", line) for line in day.lines),
            *(tagged("em", m) for m in day.marks),
        ]
        return (
            f'<div class="hl-day hl-{day.tone}" data-day="{day.date}"{chosen} '
            f'title="{escape(language.say(day.tip))}"><b>{day.date.day}</b>{"".join(words)}</div>'
        )

    week = "".join(tagged("i", name) for name in SHORT_WEEKDAYS)
    months = "".join(
        f'<div>{tagged("h4", title)}<div class="hl-month">{week}'
        f"{''.join(map(cell, days))}</div></div>"
        for title, days in calendar.months()
    )
    return f'<div class="hl-months{" hl-small" * calendar.small}">{months}</div>'
