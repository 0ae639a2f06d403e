"""Hangman for two players."""
