"""Alerts as an iCalendar file."""

import datetime as dt

from horalens.app.ics import Entry, calendar_bytes
from horalens.app.present.alerts import alert_title
from horalens.engine.core.messages import Language, msg
from horalens.engine.readings.alerts import AlertsReading, ClientAlert


def ics_bytes(reading: AlertsReading, now: dt.datetime, language: Language) -> bytes:
    """One all-day event for each alert. It holds names, and no birth data."""
    entries = map(_entry, reading.alerts)
    return calendar_bytes("Alerts", msg("Horalens alerts"), entries, now, language)


def _entry(each: ClientAlert) -> Entry:
    alert, date = each.alert, each.alert.at.date()
    told = msg("{detail} Source: {source}.", detail=alert.detail, source=alert.source)
    return Entry(" ".join(each.mark), date, date, alert_title(each), told)
