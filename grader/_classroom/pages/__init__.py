"""The instructor's report and the students' feedback, as self-contained pages."""
