"""Checking a student's code: `sandbox.check_code` for a file, `checker.check_source` for a text.

Read      program (the file's statements), shapes (which functions, and what they take)
Run       cases, recorder, gym, styles, driver; guard and sandbox keep a run within bounds
Compare   tables and history (the table at each step), replay (the reference on the same steps)
Conclude  verdict, habits, doubts, explain, findings; examine takes one function through it all
"""
