"""Presence, timers and fan-out. Nothing here is the truth: all of it can be rebuilt."""
