"""The catalogue of mistakes and conventions, shared by every kind of check.

Each has a section of docs/mistakes.md, under its name.
"""

from . import bootstrapping, double, expectations, returns, updates
from .mistake import Mistake, Way

CATALOGUE = {
    mistake.name: mistake
    for group in (updates, bootstrapping, expectations, double, returns)
    for mistake in group.MISTAKES
}

__all__ = ["CATALOGUE", "Mistake", "Way"]
