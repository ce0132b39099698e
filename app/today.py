"""The only place where Horalens reads the date from the clock."""

import datetime as dt


def now() -> dt.datetime:
    return dt.datetime.now().astimezone()


def today() -> dt.date:
    return now().date()
