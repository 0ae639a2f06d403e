"""What `manage.py` does with the lessons."""
