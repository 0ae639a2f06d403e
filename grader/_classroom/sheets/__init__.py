"""Rosters, marks and gradebooks: the files that pass through a spreadsheet."""
