"""The lab: one offline page in which a student edits, runs and checks a program."""
