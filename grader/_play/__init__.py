"""Plays games on a program: its dialogue, the rules as a model, and stand-ins. Knows no game."""
