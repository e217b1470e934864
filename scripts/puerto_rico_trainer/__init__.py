"""Self-play for the network of Puerto Rico's `strong` bot, and measurements of that bot."""
