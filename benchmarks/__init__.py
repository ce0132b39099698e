"""Speed, measured as ratios within one run."""

from horalens.app.cli import share_cores

share_cores()
