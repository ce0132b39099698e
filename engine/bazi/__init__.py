"""BaZi: the four pillars of a birth, their useful gods, and the timing of years and months."""
