"""Pandemic Iberia."""
