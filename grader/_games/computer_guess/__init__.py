"""The computer guesses a number from 1 to 100, in a dialogue of the student's own."""
