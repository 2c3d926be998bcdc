"""What the `answer:` lines ask for."""

import re
from bisect import bisect_right
from itertools import accumulate
from typing import Any, NamedTuple

from ...algorithms.notation import TERMINAL
from ..solver import METHODS, Entry, Solution
from ..solver.problem import BATCH, CONTROL
from .lines import Line, read_call, read_methods
from .names import state_and_action, whole_state
from .sheet import Sheet, read_row
from .words import Typed, quoted, read_count, read_list, read_typed

KINDS = {
    "v": "V", "q": "Q", "q1": "Q1", "q2": "Q2", "greedy": "greedy", "return": "return", "g": "return",
}  # fmt: skip
NUMBERED = re.compile(
    r"(?:td[ -])?(target|error|δ|delta|return)(?: (?:of|at|in))?(?: (update|step))? ?([0-9]+)", re.I
)
AFTER = re.compile(r"(.*[)\]]) ?after(?: (update|step|episode))? ?([0-9]+)", re.I)
FORMS = (
    "V(A), Q(A, left) or greedy(A), each with or without after 2 or after episode 2; "
    "target 2; error 2; return 2; return(A)"
)


class Asked(NamedTuple):
    """An `answer:` line as it is written."""

    line: int
    method: str | None
    kind: str  # V, Q, Q1, Q2, greedy, target, error or return
    inside: str  # between the brackets
    unit: str  # update, step or episode; "" for the end
    number: int
    given: str  # "" if it is left open


class Question(NamedTuple):
    line: int
    label: str
    kind: str  # value, greedy, target, error or return
    entry: Entry | None  # for a greedy action, one with no action
    step: int  # a value is read after this step; a target, an error or a return belongs to it
    source: int | None  # the step whose update gives it
    text: str  # the answer, as typed
    given: Typed | list[str] | None


def read_answer(line: Line) -> Asked:
    label = line.detail.lstrip("0123456789 ")
    method = read_methods(label.removeprefix("(").removesuffix(")")) if label else [None]
    what, *values = re.split("[=≈]", line.value)
    if len(values) > 1 or len(method) > 1:
        raise ValueError("an answer line takes one question, one method and one value. Split it")
    given = values[0].strip().removesuffix("*").strip() if values else ""
    given = "" if given in ("?", "…", "...") else given
    what, unit, count = " ".join(what[:300].split()), "", "0"
    if match := NUMBERED.fullmatch(what):
        kind = {"δ": "error", "delta": "error"}.get(match[1].lower(), match[1].lower())
        unit = (match[2] or ("step" if kind == "return" else "update")).lower()
        return Asked(line.number, method[0], kind, "", unit, read_count(match[3], unit), given)
    if match := AFTER.fullmatch(what):
        what, unit, count = match[1], (match[2] or "update").lower(), match[3]
    word, inside = read_call(what)
    if word not in KINDS or not inside or (KINDS[word] == "return" and unit):
        raise ValueError(f"{quoted(what)} is not something to answer. Ask for one of: {FORMS}")
    return Asked(
        line.number, method[0], KINDS[word], inside, unit, read_count(count, unit, 0), given
    )


class Asker:
    """Turns answer lines into questions about one solution."""

    def __init__(self, sheet: Sheet, solution: Solution) -> None:
        self.names, self.problem, self.solution = sheet.names, solution.problem, solution
        self.steps = self.problem.steps
        self.ends = [0, *accumulate(map(len, self.problem.episodes))]
        self.visits: dict[str, list[int]] = {}
        for step, (S, _, _, _) in enumerate(self.steps):
            self.visits.setdefault(S, []).append(step)
        self.updated: dict[Entry, list[int]] = {}
        for update in solution.updates if self.problem.method not in BATCH else ():
            self.updated.setdefault(update.entry, []).append(update.step)

    def questions(self, asked: Asked) -> list[Question]:
        if asked.kind == "return":
            return [self.about_return(asked)]
        step = self.step_of(asked)
        if asked.kind in ("target", "error"):
            label = f"{asked.kind} {asked.number}"
            return [numeric(asked, label, asked.kind, None, step, step, asked.given)]
        after = f" after {asked.unit} {asked.number}" if asked.unit else ""
        if asked.kind == "greedy":
            return [self.about_greedy(asked, step, after)]
        questions = []
        for entry, text in self.entries(asked).items():
            steps = self.updated.get(entry, [])
            source = steps[before - 1] if (before := bisect_right(steps, step)) else None
            questions.append(numeric(asked, f"{entry}{after}", "value", entry, step, source, text))
        return questions

    def step_of(self, asked: Asked) -> int:
        """The last step that counts."""
        method, updates = self.problem.method, self.solution.updates
        if not asked.unit:
            return len(self.steps)
        if method in BATCH:
            raise ValueError(f"{METHODS[method]} has only final values. Ask for V(A) or a return")
        if asked.unit == "step" and method not in ("td0", *CONTROL):
            raise ValueError(f"{METHODS[method]} does not update step by step. Count its updates")
        most = len(self.problem.episodes) if asked.unit == "episode" else len(updates)
        if asked.number > most:
            raise ValueError(f"there is no {asked.unit} {asked.number}. The last is {most}")
        if asked.unit == "episode":
            return self.ends[asked.number] - 1
        return updates[asked.number - 1].step if asked.number else -1

    def entries(self, asked: Asked) -> dict[Entry, str]:
        tables = self.problem.tables
        if asked.kind not in tables:
            name = METHODS[self.problem.method]
            raise ValueError(f"{name} learns no {asked.kind}. Ask for {' or '.join(tables)}")
        state, action = whole_state(asked.inside), None
        if asked.kind != "V":
            state, action = state_and_action(asked.inside)
        S = self.state(state)
        if asked.kind == "V":
            row: dict[Any, str] = {None: asked.given}
        elif action is not None:
            row = {self.names.known_action(action): asked.given}
        else:
            actions = self.names.actions_of(S)
            row = read_row(asked.given, actions) if asked.given else dict.fromkeys(actions, "")
        return {self.known(Entry(asked.kind, S, A)): text for A, text in row.items()}

    def state(self, text: str) -> str:
        S = self.names.known_state(text)
        return TERMINAL if S in self.names.terminals else S

    def known(self, entry: Entry) -> Entry:
        if entry not in self.solution.values and entry.state != TERMINAL:
            raise ValueError(f"the table has no {entry}. Ask for an entry that it has")
        return entry

    def about_greedy(self, asked: Asked, step: int, after: str) -> Question:
        S = self.state(whole_state(asked.inside))
        if self.problem.method not in CONTROL or S == TERMINAL:
            raise ValueError(
                "a greedy action needs a control method and a state that is not terminal"
            )
        self.known(Entry(self.problem.tables[0], S, self.names.actions_of(S)[0]))
        given = self.greedy_list(S, asked.given) if asked.given else None
        label = f"greedy({S}){after}"
        return Question(asked.line, label, "greedy", Entry("Q", S), step, None, asked.given, given)

    def greedy_list(self, S: str, text: str) -> list[str]:
        try:
            return [self.names.action(S, text)]  # one name, perhaps with a space in it
        except ValueError:
            return [self.names.action(S, A) for A in read_list(text.replace(" or ", ", "))]

    def about_return(self, asked: Asked) -> Question:
        step, label = asked.number - 1, f"return {asked.number}"
        if asked.inside:
            S = self.state(whole_state(asked.inside))
            if len(visits := self.visits.get(S, [])) != 1:
                raise ValueError(
                    f'{S} is left {len(visits)} times. Ask by step, counting from 1: "return 1"'
                )
            step, label = visits[0], f"return({S})"
        if asked.unit == "update" or step >= len(self.steps):
            raise ValueError(f"a return belongs to a step. Ask for one from 1 to {len(self.steps)}")
        if self.problem.episodes[bisect_right(self.ends, step) - 1][-1][3] != TERMINAL:
            raise ValueError("that episode is a fragment, so it has no return. Ask for a target")
        if self.problem.method == "n-step-td":
            raise ValueError(
                'in n-step TD, a return can mean two things. Write "target 1" for the n-step '
                'return, or "answer (mc): return 1" for the whole one'
            )
        return numeric(asked, label, "return", None, step, step, asked.given)


def numeric(
    asked: Asked,
    label: str,
    kind: str,
    entry: Entry | None,
    step: int,
    source: int | None,
    text: str,
) -> Question:
    given = None if text in ("", "?") else read_typed(text)
    return Question(asked.line, label, kind, entry, step, source, text, given)
