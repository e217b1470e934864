"""Le Lab: cure microbes, beg for help, and scheme against whoever is ahead."""
