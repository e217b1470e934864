"""Web Push, which tells a player of a slow game that their turn has come."""
