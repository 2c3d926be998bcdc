"""Solving and checking homework: worksheets, code and curves."""
