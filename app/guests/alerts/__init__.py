"""Telling players who are away that their turn has come: by Web Push, or in their chat."""
