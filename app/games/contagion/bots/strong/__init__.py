"""The `strong` bot of both games: it plans the rest of a turn, and makes the plan's first move.

A game's `Playbook` lists the steps that can be taken from a `SearchNode`. `search` strings them
into plans, `evaluate` gives each plan its odds of winning, and `rollouts` ranks the best few.
"""
