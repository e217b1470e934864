"""The review of a finished game: chances of winning, and the moves that cost most."""
