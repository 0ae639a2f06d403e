"""What a student is shown in the terminal."""
