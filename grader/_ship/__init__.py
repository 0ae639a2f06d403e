"""What leaves the instructor's machine, and the tools for writing an assignment."""
