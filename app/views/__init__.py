"""The larger blocks of the pages."""
