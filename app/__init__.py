"""Tablée: board games with friends, in the browser. Not offered as a library."""

import os

# A bot has one core. NumPy reads this when it is first imported, and would otherwise take them all.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
