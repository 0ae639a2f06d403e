"""Flowcharts: `python` reads source into an `outline`, `layout` places it, `picture` draws it."""
