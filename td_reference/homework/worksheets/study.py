"""A worksheet with its solutions and its questions: what `solve` and `check` both start from."""

from ..solver import Solution, work
from .lines import WorksheetError, at
from .posing import pose
from .probing import Questions
from .questions import Asked, Asker, read_answer
from .sheet import Sheet

MOST_ANSWERS = 2000


class Study:
    def __init__(self, text: str, method: str | None) -> None:
        self.sheet = Sheet(text, method)
        self.asked: list[Asked] = []
        self.sheet.each(lambda line: self.asked.append(read_answer(line)), "answer")
        if len(self.asked) > MOST_ANSWERS:
            raise WorksheetError(f"a worksheet has at most {MOST_ANSWERS:,} answers. Use fewer")
        self.problems = {method: pose(self.sheet, method) for method in self.sheet.methods}
        self._askers: dict[str, Asker] = {}

    def asker(self, method: str) -> Asker:
        if method not in self._askers:
            solution = work(self.problems.get(method) or pose(self.sheet, method))
            self.refuse_guesses(solution)
            self._askers[method] = Asker(self.sheet, solution)
        return self._askers[method]

    def solution(self, method: str) -> Solution:
        return self.asker(method).solution

    def refuse_guesses(self, solution: Solution) -> None:
        for step in solution.guessed:
            problem = solution.problem
            S_next = problem.steps[step][3]
            raise WorksheetError(
                f"in update {step + 1} the arg max in {S_next} is a tie, and the other "
                "table's values differ. Say which action wins, with a line such as "
                f'"ties = {", ".join(problem.actions_by_state()[S_next])}"'
            )

    def questions(self, lenient: bool = False) -> dict[str, Questions]:
        """By method, numbered in the order of the lines.

        `lenient` puts an answer that names no method to every method that it makes sense for.
        """
        questions: dict[str, Questions] = {}
        count = 0
        for asked in self.asked:
            methods = [asked.method] if asked.method else self.sheet.methods
            if len(methods) > 1 and not lenient:
                raise WorksheetError(
                    f'there are several methods. Say whose answer this is: "answer ({methods[0]}):"',
                    asked.line,
                )
            errors = []
            for method in methods:
                asker = self.asker(method)
                try:
                    with at(asked.line):
                        found = asker.questions(asked)
                except WorksheetError as error:
                    errors.append(error)
                else:
                    questions.setdefault(method, {}).update(enumerate(found, count))
                    count += len(found)
            overridden = self.sheet.methods != self.sheet.settings.get("method", self.sheet.methods)
            if len(errors) == len(methods) and not (lenient and overridden):
                raise errors[0]
        return questions
