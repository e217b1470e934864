"""A quick copy of the game, in which every hand is known and everyone plays by habit.

It tells no events and checks no moves, and draws each card afresh from all those that are unseen.
"""
