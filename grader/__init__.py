"""Three first-term console games, and an autograder that plays them."""
