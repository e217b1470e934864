"""Train the network of Puerto Rico's `strong` bot by self-play, and measure the bot.

Run it from the repository's root, as `.venv/bin/python -m scripts.tune_puerto_rico`.
"""
