"""How each LMS lays out its download. Each `read` gives None for a layout that is not its own."""
