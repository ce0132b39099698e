"""Results put into words and tables, for the terminal, Markdown, HTML and the pages."""
