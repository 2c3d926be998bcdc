"""A worked solution: as text, as Markdown, or as data."""

from fractions import Fraction
from itertools import groupby
from typing import Any

from ...algorithms.notation import Step
from ..solver import METHODS, Solution, Update
from ..solver.long_fraction import LONG_BITS
from ..solver.problem import BATCH
from ..solver.writing import exact_decimal, fraction_and_decimal, number
from .feedback import right_answer
from .layout import Block, Heading, Lines, Table, Working, as_markdown, as_text
from .notes import conventions, settings
from .probing import right_answers
from .study import Study


def solve(text: str, *, method: str | None = None) -> "Worked":
    """Work a worksheet update by update.

    Args:
        text: The worksheet.
        method: A method to use in place of the worksheet's own, or several with commas between.

    Raises:
        ValueError: The worksheet cannot be used. The message gives the line.
    """
    return Worked(Study(text, method))


class Worked:
    """Print it, or leave it as the last line of a notebook cell.

    Attributes:
        solutions: By method: its `updates`, and the exact `table` that it ends with.
    """

    def __init__(self, study: Study) -> None:
        self.sheet = study.sheet
        self.solutions = {method: study.solution(method) for method in study.sheet.methods}
        self.answers: list[dict[str, Any]] = []
        for method, questions in study.questions(lenient=True).items():
            found = right_answers(study.solution(method), questions)
            self.answers += [
                {"line": q.line, "method": method, "question": q.label, "value": found[i].value}
                for i, q in questions.items()
            ]
        self.answers.sort(key=lambda answer: answer["line"])

    def text(self) -> str:
        """For a terminal."""
        return as_text(self.blocks())

    def markdown(self) -> str:
        """For a page or a notebook."""
        return as_markdown(self.blocks())

    __repr__, _repr_markdown_ = text, markdown

    def data(self) -> dict[str, Any]:
        """Plain lists and dicts, ready for JSON."""
        solutions = [
            {
                "method": method,
                "settings": settings(solution.problem),
                "conventions": conventions(self.sheet, solution),
                "updates": updates_data(solution),
                "table": [e._asdict() | number_data(v) for e, v in solution.values.items()],
            }
            for method, solution in self.solutions.items()
        ]
        answers = [answer | {"value": number_data(answer["value"])} for answer in self.answers]
        return {"solutions": solutions, "answers": answers}

    def blocks(self) -> list[Block]:
        blocks: list[Block] = []
        for method, solution in self.solutions.items():
            blocks.append(Heading(f"{METHODS[method]}: {settings(solution.problem)}"))
            blocks += [Lines(conventions(self.sheet, solution)), *workings(solution)]
            blocks += final_tables(solution)
        if len(self.solutions) > 1:
            blocks += [Heading("Side by side"), *side_by_side(list(self.solutions.values()))]
        if self.answers:
            blocks += [Heading("Answers"), Lines(list(map(self.answer_line, self.answers)))]
        return blocks

    def answer_line(self, answer: dict[str, Any]) -> str:
        alone = list(self.solutions) == [answer["method"]]
        whose = "" if alone else f"{METHODS[answer['method']]}: "
        return f"{whose}{answer['question']} {right_answer(answer['value'])}"


def step_text(step: Step) -> str:
    S, A, R, S_next = step
    return ", ".join(str(part) for part in (S, A, number(R), S_next) if part is not None)


def episode_numbers(solution: Solution) -> list[int]:
    return [i for i, episode in enumerate(solution.problem.episodes, 1) for _ in episode]


def workings(solution: Solution) -> list[Block]:
    problem, steps, episodes = solution.problem, solution.problem.steps, episode_numbers(solution)
    if problem.method in BATCH:
        return [
            Lines([f"Each value is {solution.updates[0].rule}."]),
            Lines(list(map(average, solution.updates))),
        ]
    rows = []
    for k, update in enumerate(solution.updates, 1):
        place = f"episode {episodes[update.step]}: " if len(problem.episodes) > 1 else ""
        star = f"  * greedy: {' or '.join(update.greedy)}" if update.star else ""
        rows.append(
            [
                str(k),
                place + step_text(steps[update.step]),
                f"{update.entry} ← {update.rule}",
                update.sum,
                *(fraction_and_decimal(x) for x in (update.target, update.error)),
                fraction_and_decimal(update.new) + star,
            ]
        )
    return [Working(rows, "error" if "mc" in problem.method else "TD error")]


def average(update: Update) -> str:
    return f"{update.entry} = {update.sum} {fraction_and_decimal(update.new)}"


def final_tables(solution: Solution) -> list[Block]:
    tables: list[Block] = []
    for name, entries in groupby(solution.values.items(), key=lambda item: item[0].table):
        rows: dict[str, dict[str, str]] = {}
        for (_, S, A), value in entries:
            rows.setdefault(S, {})["value" if name == "V" else A] = both_forms(value)
        columns = list(dict.fromkeys(A for row in rows.values() for A in row))
        body = [[S, *(row.get(A, "") for A in columns)] for S, row in rows.items()]
        tables.append(Table([[name, *columns], *body]))
    return tables


def both_forms(value: Any) -> str:
    return fraction_and_decimal(value).removeprefix("= ")


def short_form(value: Any) -> str:
    return exact_decimal(value) or both_forms(value)


def side_by_side(solutions: list[Solution]) -> list[Block]:
    """The new value at each step, and then the final tables, with a column for each method."""
    tables: list[Block] = []
    if stepwise := [s for s in solutions if s.problem.method not in BATCH]:
        columns = [{u.step: short_form(u.new) + " *" * u.star for u in s.updates} for s in stepwise]
        rows = [
            [str(i + 1), step_text(step), *(column.get(i, "") for column in columns)]
            for i, step in enumerate(stepwise[0].problem.steps)
        ]
        tables.append(Table([["step", "", *titles(stepwise)], *rows]))
    entries = dict.fromkeys(entry for s in solutions for entry in s.values)
    updated = {update.entry for s in solutions for update in s.updates}
    rows = [
        [str(e), *(short_form(s.values[e]) if e in s.values else "" for s in solutions)]
        for e in entries
        if e in updated
    ]
    return [*tables, Table([["at the end", *titles(solutions)], *rows])]


def titles(solutions: list[Solution]) -> list[str]:
    return [METHODS[solution.problem.method] for solution in solutions]


def updates_data(solution: Solution) -> list[dict[str, Any]]:
    episodes, batch = episode_numbers(solution), solution.problem.method in BATCH
    return [
        {
            "update": k,
            "episode": None if batch else episodes[update.step],
            "step": None if batch else update.step + 1,
            **update.entry._asdict(),
            "rule": update.rule,
            "sum": update.sum,
            **{
                part: number_data(getattr(update, part))
                for part in ("old", "target", "error", "new")
            },
            "greedy": update.greedy,
            "star": update.star,
        }
        for k, update in enumerate(solution.updates, 1)
    ]


def number_data(x: Any) -> dict[str, Any]:
    """`exact` is None for a fraction too long to be of use."""
    if isinstance(x, list):
        return {"actions": x}
    short = isinstance(x, (int, Fraction)) and x.denominator.bit_length() <= LONG_BITS
    return {"exact": str(x) if short else None, "decimal": float(x)}
