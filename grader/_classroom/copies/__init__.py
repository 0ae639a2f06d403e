"""Finding programs that may be copies of each other."""
