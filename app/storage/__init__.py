"""The truth: guests, rooms and their entries, in PostgreSQL or SQLite."""
