"""A simplified copy of the game, in which the `strong` bot looks ahead. It has no say in the rules.

It plays many positions at once in NumPy, so the last axis of every array runs over *boards*: the
branches of a search, or the games of a batch of self-play.
"""
