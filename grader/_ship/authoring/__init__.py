"""Tools for instructors who write an assignment of their own."""
