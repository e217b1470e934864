"""Clubs and classes: their members, their meetings and their standings."""
