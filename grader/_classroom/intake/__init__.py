"""Finding each student's files, and who they belong to. Knows nothing of any game."""
