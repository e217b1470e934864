"""What the `strong` bots of these games share. All of it works from a seat's view alone."""
