"""The code that shares a process with the student's.

It is imported on its own, without site-packages, so it uses only the standard library and relative
imports. It reports what happened and judges nothing.
"""
