"""The player guesses a number from 1 to 1024."""
