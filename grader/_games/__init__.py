"""The games that come with the grader, a folder each. They use only the public API."""
