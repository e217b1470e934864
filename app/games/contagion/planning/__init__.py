"""Sketched turns and routes. Both are played out by the rules themselves, on a copy."""
