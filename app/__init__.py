"""Tablée: board games with friends, in the browser. Not offered as a library."""
