"""Speed, measured as ratios within one run."""

import os

# As the `horalens` command does.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
