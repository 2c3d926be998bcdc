"""Read the answers to some questions off a run of the reference: a right run, or a mistaken one."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from ..mistakes import Way
from ..mistakes.bootstrapping import no_fragments
from ..solver import Entry, Move, Problem, Solution
from ..solver.moves import moves_of
from ..solver.problem import BATCH
from ..solver.recorder import Recorder
from ..solver.terms import Term
from ..solver.writing import written
from .questions import Question

Questions = dict[int, Question]  # numbered, since two may be alike


class Found(NamedTuple):
    value: Any  # exact; for a greedy action, the list of those that tie
    working: Term | str = ""

    @property
    def sum(self) -> str:
        if isinstance(self.working, str):
            return self.working
        return written(self.working) if self.working.operation else ""


Findings = dict[int, Found]


def probe(problem: Problem, questions: Questions, way: Way) -> Findings:
    """The answers of someone who works the whole problem in this `way`."""
    found: Findings = {}
    for posed, asked in parts(problem, questions):
        watcher = Watcher(posed, asked, way)
        if solution := way._replace(slip=watcher.slip).work(posed):
            found |= watcher.finish(solution)
    return found


def right_answers(solution: Solution, questions: Questions) -> Findings:
    """Only numbers from along the way need a second run."""
    end = len(solution.problem.steps)
    if any(q.kind != "value" or q.step < end for q in questions.values()):
        return probe(solution.problem, questions, Way())
    final: dict[Any, Found] = final_values(solution)
    return {i: final.get(q.entry, Found(0)) for i, q in questions.items()}


def parts(problem: Problem, questions: Questions) -> Iterator[tuple[Problem, Questions]]:
    """A return is every-visit Monte Carlo's target, whatever the problem's own method is."""
    returns = {i: q for i, q in questions.items() if q.kind == "return"}
    if others := {i: q for i, q in questions.items() if i not in returns}:
        yield problem, others
    if returns:
        yield no_fragments(problem)._replace(method="mc", alpha=1, initial={}), returns


def part_of(move: Move, kind: str) -> Found:
    part = {"value": move.new, "error": move.error}.get(kind, move.target)
    return Found(part.value, part)


def by_source(questions: Questions) -> dict[int | None, Questions]:
    grouped: dict[int | None, Questions] = {}
    for i, question in questions.items():
        grouped.setdefault(question.source, {})[i] = question
    return grouped


class Watcher:
    """Looks on as the updates are made, and keeps the exact numbers that are asked for."""

    def __init__(self, problem: Problem, questions: Questions, way: Way) -> None:
        self.questions, self.way = questions, way
        self.table: dict[Any, Found] = {e: Found(v) for e, v in problem.starting_values().items()}
        self.found: Findings = {}
        self.at_step = by_source({i: q for i, q in questions.items() if not q.entry})
        self.waiting = [i for i, q in questions.items() if q.kind == "value"]
        self.waiting.sort(key=lambda i: -questions[i].step)

    def slip(self, move: Move) -> Iterator[Move]:
        self.read_values(before=move.step)
        for made in moves_of(self.way.slip, move):
            for i, question in self.at_step.get(move.step, {}).items():
                self.found.setdefault(i, part_of(made, question.kind))
            self.table[made.cell.name] = part_of(made, "value")
            yield made

    def read_values(self, before: float) -> None:
        while self.waiting and self.questions[self.waiting[-1]].step < before:
            i = self.waiting.pop()
            self.found[i] = self.table.get(self.questions[i].entry, Found(0))  # 0 if terminal

    def finish(self, solution: Solution) -> Findings:
        if solution.problem.method in BATCH:
            self.table |= final_values(solution)
        self.read_values(before=float("inf"))
        return self.found | greedy_answers(solution, self.questions)


def final_values(solution: Solution) -> dict[Entry, Found]:
    last = {update.entry: update for update in solution.updates}
    return {e: Found(v, last[e].sum if e in last else "") for e, v in solution.values.items()}


def greedy_answers(solution: Solution, questions: Questions) -> Findings:
    asked = [
        (q.step, i, q.entry.state) for i, q in questions.items() if q.kind == "greedy" and q.entry
    ]
    if not asked:
        return {}
    start, updates, latest = Recorder(solution.problem), solution.updates[::-1], {}
    found = {}
    for step, i, S in sorted(asked):
        while updates and updates[-1].step <= step:
            update = updates.pop()
            latest[update.entry.state] = update.greedy
        found[i] = Found(latest.get(S) or start.greedy(S))
    return found
