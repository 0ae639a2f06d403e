"""Runs an assignment's checks on a program and scores them. Knows no game."""
