"""Reading one program from a file, whatever editor saved it."""
