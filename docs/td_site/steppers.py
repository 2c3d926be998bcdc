"""A worked example as frames to step through, recorded while the real function runs on it."""

from functools import partial
from typing import Any

from markupsafe import Markup

from td_reference import TERMINAL, greedy_actions
from td_reference.homework.solver import METHODS, Entry, work
from td_reference.homework.solver.problem import BATCH
from td_reference.homework.solver.writing import number
from td_reference.homework.source.pseudocode import ALGORITHMS, Line, algorithm_name, read_lines

from .board import Cell, board
from .boxes import lines_of
from .examples import EXAMPLES, problem
from .markup import render
from .tables import shortened, update_rows
from .tracing import Variables, assignments, shown, watch

SWEEPS_SHOWN = 3


def stepper(name: str, method: str) -> Markup:
    film = Film(name, method)
    cells = [
        Cell(str(S), [film.text_of(entry) for entry in film.values if entry.state == S])
        for S in film.states
    ]
    film.record()
    return render(
        "stepper",
        title=METHODS[method],
        board=Markup(board(cells, EXAMPLES[name].columns, "The table of values")),
        lines=[line for line in lines_of(film.function) if line["pseudocode"]],
        frames=film.frames,
        rows=update_rows(film.solution),
    )


class Film:
    """One frame for each line that sets something worth showing. stepper.js plays them."""

    def __init__(self, name: str, method: str) -> None:
        self.states = EXAMPLES[name].states
        self.problem = problem(name, method)
        unvisited = [S for S in self.states if S not in self.problem.states]
        self.solution = work(self.problem)
        self.function = ALGORITHMS[algorithm_name(method)]
        self.lines = [line for line in read_lines(self.function) if line.pseudocode]
        start = self.problem.starting_values() | {Entry("V", S): 0 for S in unvisited}
        self.values = dict(sorted(start.items(), key=lambda item: self.states.index(item[0].state)))
        self.updates = iter(self.solution.updates)
        self.frames: list[dict[str, Any]] = []
        self.ending = "This is the final table."

    def record(self) -> None:
        self.add(None, None, "Start", "Go forward to run the box, one line at a time.")
        if self.problem.method in BATCH:
            run: Any = partial(self.function, self.problem.episodes, gamma=self.problem.gamma)
        else:
            run = partial(work, self.problem)
        watch(self.function, run, self.after)
        self.add(None, None, "End", self.ending)

    def after(self, line: Line, variables: Variables) -> None:
        if line not in self.lines:
            return
        if "change" in variables and variables["_"] >= SWEEPS_SHOWN:
            self.values |= self.solution.values
            self.ending = "The sweeps go on like this. The table is their limit."
            return
        where = line, state_of(variables), self.place(variables)
        if "+= alpha" in line.code:
            update = next(self.updates)
            self.values[update.entry] = update.new
            rule = f"{update.entry} ← {update.rule}\n"
            text = f"{rule}= {update.sum} = {number(update.new)}"
            self.add(*where, text, update.entry, f"{rule}= ?")
        elif line.code.startswith("V[S]"):  # a batch method, which is not run through the solver
            entry = Entry("V", variables["S"])
            if "change" in variables:
                working = (
                    f"{number(self.values[entry])} + {number(variables['change'][entry.state])}"
                )
            else:
                working = f"the average of {shown(variables['seen'][entry.state])}"
            self.values[entry] = new = variables["V"][entry.state]
            self.add(*where, f"{entry} ← {working} = {number(new)}", entry, f"{entry} = ?")
        elif text := describe(line, variables):
            self.add(*where, text)

    def place(self, variables: Variables) -> str:
        if "env" in variables:
            env = variables["env"]
            rewards = shown([R for _, _, R, _ in self.problem.episodes[env.index]])
            step = f", step {env.t}" if env.t else ""
            return f"Episode {env.index + 1} (rewards {rewards}){step}"
        return f"Sweep {variables['_'] + 1}" if "change" in variables else "The whole batch"

    def add(
        self, line: Line | None, S: Any, place: str, text: str, changed: Entry | None = None,
        question: str = "",
    ) -> None:  # fmt: skip
        entries = list(self.values)
        self.frames.append({
            "line": self.lines.index(line) if line else None,
            "cell": self.states.index(S) if S in self.states else None,
            "place": place,
            "text": shortened(text),
            "question": shortened(question),
            "entries": [self.text_of(entry) for entry in entries],
            "changed": [entries.index(changed)] if changed else [],
            "greedy": [i for i, entry in enumerate(entries) if self.is_greedy(entry)],
        })  # fmt: skip

    def text_of(self, entry: Entry) -> str:
        value = number(self.values[entry])
        if entry.table in ("Q1", "Q2"):
            return f"{entry.table}({entry.action}) = {value}"
        return value if entry.table == "V" else f"{shown(entry.action)} {value}"

    def is_greedy(self, entry: Entry) -> bool:
        row = {e.action: value for e, value in self.values.items() if e[:2] == ("Q", entry.state)}
        return bool(row) and entry.action in greedy_actions(row, self.problem.ties)


def state_of(variables: Variables) -> Any:
    """Where the agent is. n-step TD keeps every state so far in S."""
    S = variables.get("S", TERMINAL)
    return S[len(S) - 1] if isinstance(S, dict) else S


def describe(line: Line, variables: Variables) -> str:
    if line.code.startswith("Q, Q_other"):
        return f"The coin picks Q{1 if variables['Q'] is variables['Q1'] else 2}"
    if line.code.startswith("seen.setdefault"):
        return f"Returns({variables['S']}) = {shown(variables['seen'][variables['S']])}"
    if line.code.startswith(("A_next", "A_star")) and variables["S_next"] == TERMINAL:
        return "S′ is terminal, so every action there is worth 0"
    if line.code.startswith("S, A =") and variables["S"] == TERMINAL:
        return "S = terminal"
    if line.code.startswith("tau") and variables["tau"] < 0:
        return f"τ = {shown(variables['tau'])}: too early to update"
    return assignments(line, variables)
