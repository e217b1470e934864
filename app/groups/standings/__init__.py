"""A group's standings: by game and season, from the results of its meetings."""
