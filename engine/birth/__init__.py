"""Taking a birth: places, clocks and typed dates."""
