"""Exact arithmetic that stays quick when fractions run to thousands of digits.

Each update lengthens a value by the digits of α and γ. `Fraction` then spends nearly all its time
looking for common factors, and finds next to none. `LongFraction` does not look.
"""

from fractions import Fraction
from functools import cached_property, total_ordering
from math import gcd
from typing import Any

LONG_BITS = 256


@total_ordering
class LongFraction:
    """A fraction that need not be in lowest terms. It mixes with `int` and `Fraction`."""

    def __init__(self, numerator: int, denominator: int) -> None:
        self.numerator, self.denominator = numerator, denominator

    def __add__(self, other: Any) -> "LongFraction":
        mine, theirs = cofactors(self.denominator, other.denominator)
        return LongFraction(
            self.numerator * theirs + other.numerator * mine, self.denominator * theirs
        )

    def __mul__(self, other: Any) -> "LongFraction | int":
        if not other.numerator:
            return 0
        return LongFraction(self.numerator * other.numerator, self.denominator * other.denominator)

    __radd__, __rmul__ = __add__, __mul__

    def __neg__(self) -> "LongFraction":
        return LongFraction(-self.numerator, self.denominator)

    def __abs__(self) -> "LongFraction":
        return LongFraction(abs(self.numerator), self.denominator)

    def __sub__(self, other: Any) -> "LongFraction":
        return self.__add__(-other)

    def __rsub__(self, other: Any) -> "LongFraction":
        return (-self).__add__(other)

    def __truediv__(self, other: Any) -> "LongFraction | int":
        return self.__mul__(1 / Fraction(other))

    def __eq__(self, other: Any) -> bool:
        return float(self) == float(other) and (self - other).numerator == 0

    def __lt__(self, other: Any) -> bool:
        if float(self) != float(other):  # rounding never reverses an order
            return float(self) < float(other)
        return bool((self - other).numerator < 0)

    def __int__(self) -> int:
        return abs(self.numerator) // self.denominator * (-1 if self.numerator < 0 else 1)

    def __float__(self) -> float:
        return self.rounded

    @cached_property
    def rounded(self) -> float:
        return self.numerator / self.denominator

    def __repr__(self) -> str:
        return f"<an exact fraction near {float(self)}>"


def cofactors(a: int, b: int) -> tuple[int, int]:
    """`a` and `b` without their common factor. Usually one divides the other."""
    if a < b:
        b, a = cofactors(b, a)
        return a, b
    quotient, remainder = divmod(a, b)
    if not remainder:
        return quotient, 1
    common = gcd(b, remainder)
    return quotient * (b // common) + remainder // common, b // common


def lengthened(value: Any) -> Any:
    """`value`, as a `LongFraction` if it is a fraction that has grown long."""
    if type(value) is Fraction and value.denominator.bit_length() > LONG_BITS:
        return LongFraction(value.numerator, value.denominator)
    return value


def reduced(value: Any) -> Any:
    """`value`, as a `Fraction` if it is a `LongFraction`."""
    return Fraction(value.numerator, value.denominator) if type(value) is LongFraction else value


def shortened(value: Any) -> Any:
    """`value`, as a float if it is too long to keep or to read."""
    return float(value) if type(value) is LongFraction else value
