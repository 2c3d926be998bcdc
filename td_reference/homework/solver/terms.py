"""Numbers that remember how they were computed. The reference functions take them for plain ones."""

import operator
from collections.abc import Callable, Sequence
from fractions import Fraction
from numbers import Real
from typing import Any

from .long_fraction import lengthened

OPERATIONS: dict[str, Callable[..., Any]] = {
    "+": operator.add,
    "−": operator.sub,
    "×": operator.mul,
    "/": lambda a, b: (Fraction(a) if isinstance(a, int) else a) / b,
    "minus": operator.neg,
    "max": lambda *values: max(values),
    "sum": lambda *values: sum(values),
    "int": lambda value: int(value),
}


class Term:
    """A `value`, with the `operation` and `parts` that gave it. `name` says what it stands for."""

    __slots__ = ("name", "operation", "parts", "value")

    def __init__(
        self, value: Any, name: Any = None, operation: str = "", parts: tuple["Term", ...] = ()
    ) -> None:
        self.value, self.name, self.operation, self.parts = value, name, operation, parts

    def replacing(self, path: Sequence[int], other: "Term") -> "Term":
        """The same computation with `other` in place of one part: `path` picks it, level by level."""
        if not path:
            return other
        parts = list(self.parts)
        parts[path[0]] = parts[path[0]].replacing(path[1:], other)
        return apply(self.operation, *parts)

    def __add__(self, other: Any) -> "Term":
        return combine(self, "+", other)

    def __radd__(self, other: Any) -> "Term":
        return term(self) if other == 0 else combine(other, "+", self)  # a total starts at 0

    def __sub__(self, other: Any) -> "Term":
        return combine(self, "−", other)

    def __rsub__(self, other: Any) -> "Term":
        return combine(other, "−", self)

    def __mul__(self, other: Any) -> "Term":
        return combine(self, "×", other)

    def __rmul__(self, other: Any) -> "Term":
        return combine(other, "×", self)

    def __truediv__(self, other: Any) -> "Term":
        return combine(self, "/", other)

    def __neg__(self) -> "Term":
        return apply("minus", self)

    def __eq__(self, other: Any) -> Any:
        return self.value == plain(other)

    def __lt__(self, other: Any) -> Any:
        return self.value < plain(other)

    def __le__(self, other: Any) -> Any:
        return self.value <= plain(other)

    def __gt__(self, other: Any) -> Any:
        return self.value > plain(other)

    def __ge__(self, other: Any) -> Any:
        return self.value >= plain(other)

    def __float__(self) -> float:
        return float(self.value)


Real.register(Term)


class Cell(Term):
    """A table entry. The reference's `V[S] += change` lands in `on_update`.

    `value` is what the reference reads and `latest` is what was last written. They differ only
    while the table is held fixed.
    """

    __slots__ = ("latest", "on_update")

    def __init__(self, value: Any, name: Any, on_update: Callable[["Cell", Term], None]) -> None:
        super().__init__(value, name)
        self.latest, self.on_update = value, on_update

    def __iadd__(self, change: Any) -> "Cell":
        self.on_update(self, self + change)
        return self


def plain(x: Any) -> Any:
    return x.value if isinstance(x, Term) else x


def term(x: Any) -> Term:
    """`x` as a part of a computation. A cell will change, so it is copied."""
    if type(x) is Term:
        return x
    return Term(x.value, x.name) if type(x) is Cell else Term(x)


def combine(left: Any, operation: str, right: Any) -> Term:
    a, b = parts = term(left), term(right)
    return Term(lengthened(OPERATIONS[operation](a.value, b.value)), None, operation, parts)


def apply(operation: str, *operands: Any, name: str | None = None) -> Term:
    parts = tuple(map(term, operands))
    value = OPERATIONS[operation](*(part.value for part in parts))
    return Term(lengthened(value), name, operation, parts)
