"""Worksheets: problems typed as they are written on paper. docs/guides/worksheets.md has the format."""

from .examples import EXAMPLES, example
from .feedback import check
from .inventing import practice
from .worked import Worked, solve

__all__ = ["EXAMPLES", "Worked", "check", "example", "practice", "solve"]
