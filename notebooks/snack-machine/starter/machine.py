"""Write the snack machine here."""
