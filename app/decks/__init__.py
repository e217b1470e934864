"""Decks as workbooks, for any game that reads its deck from a CSV file."""
