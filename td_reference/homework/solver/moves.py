"""An update that the reference is about to make. A mistake swaps one of its parts."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, NamedTuple

from ...algorithms.notation import TERMINAL, Action, State, Step
from .terms import Cell, Term, term

if TYPE_CHECKING:
    from .recorder import Recorder

# Where each part stands in the reference's  old + α × [R + γ × future − old].
ERROR, OLD = (1, 1), (0,)  # in the new value
TARGET, SUBTRACTED = (0,), (1,)  # in the error
FUTURE = (1, 1)  # in the target


class Move(NamedTuple):
    run: "Recorder"
    step: int
    cell: Cell
    new: Term
    error: Term
    target: Term

    @property
    def old(self) -> Term:
        return term(self.cell)

    @property
    def future(self) -> Term:
        """What γ multiplies: V(S′), Q(S′, A′), a max, an expectation or the next return."""
        return self.target.parts[1].parts[1]

    @property
    def episode(self) -> list[Step]:
        return self.run.episodes[self.run.places[self.step][0]]

    @property
    def t(self) -> int:
        return self.run.places[self.step][1]

    @property
    def S(self) -> State:
        return self.episode[self.t][0]

    @property
    def A(self) -> Action:
        return self.episode[self.t][1]

    @property
    def R(self) -> Any:
        return self.episode[self.t][2]

    @property
    def S_next(self) -> State:
        return self.episode[self.t][3]

    @property
    def A_next(self) -> Action:
        """None if the recording does not say."""
        if self.t + 1 < len(self.episode):
            return self.episode[self.t + 1][1]
        return self.run.problem.next_actions.get(self.run.places[self.step][0])

    @property
    def ends(self) -> bool:
        return bool(self.S_next == TERMINAL)

    def row(self, S: State, other: bool = False) -> dict[Action, Cell]:
        """Q(S, ·) in the table being updated, or in Double Q's `other` one."""
        name = self.cell.name.table
        row: dict[Action, Cell] = self.run.tables[OTHER[name] if other else name][S]
        return row

    def with_new(self, new: Term) -> "Move":
        return Move(self.run, self.step, self.cell, new, self.error, self.target)

    def with_error(self, error: Term) -> "Move":
        new = self.new.replacing(ERROR, error)
        return Move(self.run, self.step, self.cell, new, error, self.target)

    def with_target(self, target: Any) -> "Move":
        error = self.error.replacing(TARGET, term(target))
        return Move(self.run, self.step, self.cell, self.new.replacing(ERROR, error), error, target)

    def with_future(self, future: Any) -> "Move":
        return self.with_target(self.target.replacing(FUTURE, term(future)))

    def with_old(self, old: Term) -> "Move":
        moved = self.with_new(self.new.replacing(OLD, old))
        return moved.with_error(self.error.replacing(SUBTRACTED, old))


OTHER = {"Q1": "Q2", "Q2": "Q1"}

# What is done in place of a move: another move, several, or none.
Slip = Callable[[Move], Move | Iterable[Move]]


def moves_of(slip: Slip | None, move: Move) -> Iterable[Move]:
    made = slip(move) if slip else move
    return [made] if isinstance(made, Move) else made
