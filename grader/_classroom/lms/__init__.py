"""A module for each LMS, with both directions: its download in, and its gradebook and feedback out.

`read` gives None for a layout that is not its own, and `grade_columns` for a table that is not.
"""
