"""Checking a student's Homework 6 or Homework 7 curves against the reference."""

from .checking import check_curve

__all__ = ["check_curve"]
