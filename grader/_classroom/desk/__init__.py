"""Marking by several people, and at a local server."""
