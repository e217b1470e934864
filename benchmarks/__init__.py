"""Measurements of the real server, on loopback: `python -m benchmarks --help`."""
