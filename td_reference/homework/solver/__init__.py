"""Work a written-down problem update by update, by watching the reference function do it."""

from .moves import Move, Slip
from .problem import METHODS, Entry, Problem
from .recorder import Solution, Update
from .working import work

__all__ = ["METHODS", "Entry", "Move", "Problem", "Slip", "Solution", "Update", "work"]
