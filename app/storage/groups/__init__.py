"""Queries on groups."""
