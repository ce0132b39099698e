"""The only code that calls the Swiss Ephemeris."""
