"""Rework a problem from the student's own earlier answers, to tell a new mistake from an old one."""

from collections.abc import Iterator
from typing import Any

from ..mistakes import Way
from ..solver import Entry, Move, Problem
from ..solver.moves import moves_of
from ..solver.problem import BATCH, MONTE_CARLO
from ..solver.terms import Term
from .probing import Findings, Found, Questions, batch_values, by_source, greedy_answers, part_of
from .words import Typed

PUT_IN = {"target": Move.with_target, "error": Move.with_error, "value": Move.with_new}


class Carrier:
    """`found` is what each answer should be, given the ones before; `blame` has their lines."""

    def __init__(
        self, problem: Problem, asked: Questions, every: Questions, right: Findings
    ) -> None:
        self.problem, self.asked = problem, asked
        self.at_step = by_source(asked)
        self.found: Findings = {}
        self.blame: dict[int, set[int]] = {}
        self.written: dict[int, tuple[Entry, Any]] = {}  # by step
        self.tainted: dict[Entry, set[int]] = {}
        # By step and part: the student's number, and its line if it is not the exact one.
        self.given: dict[tuple[Any, str], tuple[Term, set[int]]] = {}
        for i, q in every.items():
            if isinstance(q.given, Typed) and (q.kind != "return" or problem.method in MONTE_CARLO):
                lines = set() if right[i].value == q.given.value else {q.line}
                place = q.source if q.source is not None else q.entry
                self.given.setdefault((place, stage(q.kind)), (Term(q.given.value), lines))
        if problem.method == "batch-td":
            self.rework_batch_td()
        else:
            self.rework()

    def rework(self) -> None:
        solution = Way(self.slip).work(self.problem)
        if solution is None:
            return
        self.found |= greedy_answers(solution, self.asked)
        final = batch_values(solution) if self.problem.method in BATCH else {}
        for i, question in self.asked.items():
            if question.entry in final:
                self.found[i], self.blame[i] = (
                    final[question.entry],
                    self.tainted.get(question.entry, set()),
                )
            elif question.kind == "greedy" and question.entry:
                self.blame[i] = self.blame_in_state(question.entry.state, question.step)

    def slip(self, move: Move) -> Move:
        entry, lines = move.cell.name, self.blame_for(move.new)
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
                lines = line if part == "value" else line | self.tainted.get(entry, set())
        self.tainted[entry], self.written[move.step] = lines, (entry, move.new.value)
        return move

    def blame_for(self, term: Term) -> set[int]:
        """The lines behind the entries that go into `term`. None goes into a return."""
        lines, parts = set(), [term]
        while parts:
            part = parts.pop()
            lines |= self.tainted.get(part.name, set())
            parts += part.parts if part.name != "G" else ()
        return lines

    def blame_in_state(self, S: str, step: int) -> set[int]:
        entries = {entry for at, (entry, _) in self.written.items() if at <= step}
        return {n for entry in entries if entry.state == S for n in self.tainted[entry]}

    def rework_batch_td(self) -> None:
        """Solve for each state with the states of the lines above fixed at the student's values."""
        fixed: dict[str, Any] = {}
        lines: set[int] = set()
        for i, question in self.asked.items():
            if question.entry and (question.entry, "value") in self.given:
                others = {S: value for S, value in fixed.items() if S != question.entry.state}
                problem = self.problem._replace(
                    episodes=[[step] for step in self.problem.steps if step[0] not in others],
                    initial={**self.problem.initial, **others},
                )
                if lines and (solution := Way().work(problem)):
                    self.found[i] = batch_values(solution).get(question.entry, Found(0))
                    self.blame[i] = lines
                number, line = self.given[question.entry, "value"]
                fixed[question.entry.state], lines = number.value, lines | line

    def once(self, way: Way) -> Findings:
        """The answers of someone who goes this `way` at one update only, the one asked about."""
        found: Findings = {}

        def slip(move: Move) -> Iterator[Move]:
            entry, value = self.written.get(move.step, (None, None))
            if entry == move.cell.name:
                made = [one for one in moves_of(way.slip, move) if one.cell is move.cell]
                for i, question in self.at_step.get(move.step, {}).items():
                    if made:
                        found[i] = part_of(made[0], question.kind)
                yield move.with_new(Term(value))
            elif entry:
                raise ValueError("this way updates other entries, so it cannot be taken just once")

        usable = self.problem.method not in BATCH and way._replace(slip=slip).work(self.problem)
        return found if usable else {}


def stage(kind: str) -> str:
    return "target" if kind == "return" else kind
