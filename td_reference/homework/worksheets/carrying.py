"""Rework a problem from the student's own earlier answers, to tell a new mistake from an old one."""

from collections.abc import Iterator
from typing import Any

from ..mistakes import Way
from ..solver import Entry, Move, Problem
from ..solver.moves import moves_of
from ..solver.problem import BATCH, MONTE_CARLO
from ..solver.terms import Term
from .probing import Findings, Found, Questions, by_source, final_values, greedy_answers, part_of
from .words import Typed

PUT_IN = {"target": Move.with_target, "error": Move.with_error, "value": Move.with_new}

Lines = frozenset[int]  # the lines of the wrong or rounded answers behind a number
NONE: Lines = frozenset()


class Carrier:
    """For each question `asked`, `found` is what follows from the answers `given` before it."""

    def __init__(
        self, problem: Problem, asked: Questions, given: Questions, right: Findings
    ) -> None:
        self.problem, self.asked, self.at_step = problem, asked, by_source(asked)
        self.found: Findings = {}
        self.blame: dict[int, Lines] = {}
        self.written: dict[int, tuple[Entry, Any, Lines]] = {}  # by step
        self.behind: dict[Entry, Lines] = {}
        self.given: dict[tuple[Any, str], tuple[Term, Lines]] = {}  # by step, or entry, and stage
        for i, q in given.items():
            if isinstance(q.given, Typed):
                lines = NONE if right[i].value == q.given.value else frozenset([q.line])
                place = q.entry if q.source is None else q.source
                self.given.setdefault((place, stage(q.kind)), (Term(q.given.value), lines))
        if problem.method == "batch-td":
            self.rework_batch_td()
        elif solution := Way(self.slip).work(problem):
            self.found |= greedy_answers(solution, asked)
            self.read_off(final_values(solution) if problem.method in BATCH else {})

    def slip(self, move: Move) -> Move:
        entry, lines = move.cell.name, self.lines_behind(move)
        following = self.given.get((move.step + 1, "target"))
        if following and self.problem.method in MONTE_CARLO and not move.ends:
            move, lines = move.with_future(following[0]), lines | following[1]
        for part, put_in in PUT_IN.items():
            for i, question in self.at_step.get(move.step, {}).items():
                if stage(question.kind) == part:
                    self.found[i], self.blame[i] = part_of(move, part), lines
            if (move.step, part) in self.given:
                number, line = self.given[move.step, part]
                move = put_in(move, number)
                lines = line if part == "value" else line | self.behind.get(entry, NONE)
        self.behind[entry], self.written[move.step] = lines, (entry, move.new.value, lines)
        return move

    def lines_behind(self, move: Move) -> Lines:
        lines, parts = NONE, [move.new]
        if self.problem.method == "double-q-learning" and not move.ends:
            parts += move.row(move.S_next).values()  # they decide the arg max
        while parts:
            part = parts.pop()
            lines |= self.behind.get(part.name, NONE)
            parts += part.parts if part.name != "G" else ()  # no entry goes into a return
        return lines

    def read_off(self, final: dict[Entry, Found]) -> None:
        """The answers that no single update gives: a batch's values, and greedy actions."""
        for i, q in self.asked.items():
            if q.entry in final:
                self.found[i], self.blame[i] = final[q.entry], self.behind.get(q.entry, NONE)
            elif q.kind == "greedy" and q.entry:
                then = {e: lines for step, (e, _, lines) in self.written.items() if step <= q.step}
                self.blame[i] = NONE.union(*(then[e] for e in then if e.state == q.entry.state))

    def rework_batch_td(self) -> None:
        """Solve for each state with the states of the lines above fixed at the student's values."""
        fixed: dict[str, Any] = {}
        lines = NONE
        for i, q in self.asked.items():
            if not q.entry or (q.entry, "value") not in self.given or q.entry.state in fixed:
                continue
            rest = [[step] for step in self.problem.steps if step[0] not in fixed]
            problem = self.problem._replace(
                episodes=rest, initial={**self.problem.initial, **fixed}
            )
            if lines and (solution := Way().work(problem)):
                self.found[i], self.blame[i] = final_values(solution).get(q.entry, Found(0)), lines
            number, line = self.given[q.entry, "value"]
            fixed[q.entry.state], lines = number.value, lines | line

    def once(self, way: Way) -> Findings:
        """The answers of someone who goes this `way` at one update only, the one asked about."""
        found: Findings = {}

        def slip(move: Move) -> Iterator[Move]:
            if move.step not in self.written:
                return
            entry, value, _ = self.written[move.step]
            if entry != move.cell.name:
                raise ValueError("this way updates other entries, so it cannot be taken just once")
            for i, question in self.at_step.get(move.step, {}).items():
                if made := [one for one in moves_of(way.slip, move) if one.cell is move.cell]:
                    found[i] = part_of(made[0], question.kind)
            yield move.with_new(Term(value))

        usable = self.problem.method not in BATCH and way._replace(slip=slip).work(self.problem)
        return found if usable else {}


def stage(kind: str) -> str:
    return "target" if kind == "return" else kind
