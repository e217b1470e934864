"""Serving a module or a stylesheet together with all that it imports, in one answer."""
