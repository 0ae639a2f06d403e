"""Reading and checking a course's settings file."""
