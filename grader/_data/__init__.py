"""Plain data that the other packages hand to each other, and its way to and from the disk."""
