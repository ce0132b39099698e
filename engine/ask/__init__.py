"""Questions: guards, routing, retrieval and answers."""
