"""Documents to hand over: the PDF reports, and the calendar of alerts."""
