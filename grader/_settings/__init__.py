"""A course's choices: points, limits and hidden cases."""
