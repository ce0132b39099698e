"""One module for each subject of a rulebook."""
