"""Answers on the day and hour for an undertaking, and on the almanac."""
