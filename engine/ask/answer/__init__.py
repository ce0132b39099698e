"""From a routed question to a cited, dated and verified answer."""
