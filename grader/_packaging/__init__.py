"""The zips that leave the instructor's machine: the students' handout, and Gradescope's."""
