"""Instants as Julian days in Universal Time, the form that the sky is computed in."""

import datetime as dt

UNIX_EPOCH = dt.datetime(1970, 1, 1, tzinfo=dt.UTC)
UNIX_EPOCH_JD = 2440587.5
SECONDS_PER_HOUR = 3600
SECONDS_PER_DAY = 86400
YEAR_DAYS = 365.25
MINUTES_PER_DAY = 1440


def julian_day(moment: dt.datetime) -> float:
    """The Julian day of an instant that carries its offset."""
    return UNIX_EPOCH_JD + (moment - UNIX_EPOCH).total_seconds() / SECONDS_PER_DAY


def moment_of(jd: float, clock: dt.tzinfo = dt.UTC) -> dt.datetime:
    """The instant of a Julian day, to the nearest second."""
    seconds = round((jd - UNIX_EPOCH_JD) * SECONDS_PER_DAY)
    return (UNIX_EPOCH + dt.timedelta(seconds=seconds)).astimezone(clock)


def iso_clock(offset: dt.timedelta) -> dt.timezone:
    """ISO 8601 has no seconds in an offset, so a mean time is moved to the nearest minute."""
    return dt.timezone(dt.timedelta(minutes=round(offset.total_seconds() / 60)))
