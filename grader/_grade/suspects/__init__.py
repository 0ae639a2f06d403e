"""Pointing at the lines where a fault most likely lies."""
