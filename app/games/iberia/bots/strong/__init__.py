"""What the shared `strong` bot needs to know of Iberia."""
