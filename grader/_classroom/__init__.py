"""Grading a whole class: who handed in what, and what it earned."""
