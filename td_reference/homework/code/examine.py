"""The check of one function: run it on every case, then judge its numbers and its habits."""

import ast
from collections.abc import Sequence
from math import isfinite

from ...algorithms.notation import TERMINAL
from ..mistakes import CATALOGUE, Mistake
from ..mistakes.behaviour import SHARED_ROWS
from ..solver.writing import number
from . import doubts
from .cases import Case
from .driver import CannotDrive, Run, Style
from .explain import first_wrong_update
from .findings import WRAPPER, Finding, Verdict
from .guard import Guard, Halt, Overtime, describe, line_of
from .habits import TINY_EPSILON, exploration
from .history import END, History, candidates, starting_table
from .replay import Account, close, flip
from .shapes import Learner, role_of
from .styles import adapted, cases_for, styles_for
from .verdict import Judgement, judge, methods_for

HELP = "See docs/guides/check-code.md#adapters"
CHATTY = 200_000  # characters printed in one short run


class Examination:
    def __init__(self, learner: Learner, seconds: float, seed: int) -> None:
        self.learner, self.seed, self.guard = learner, seed, Guard(seconds)
        self.exact = False  # whether a known mistake gives the code's very numbers

    def result(self) -> Finding:
        if self.learner.is_unwritten():
            return self.finding("not written")
        try:
            if not self.learner.can_be_followed():
                raise CannotDrive("it does not call env.step(), so the checker cannot follow it")
            finding = self.best_attempt()
        except CannotDrive as reason:
            return self.finding("not checked", str(reason), WRAPPER.format(self.learner.name))
        if self.guard.printed > CHATTY and finding.verdict == "right":
            note = f"It printed {self.guard.printed:,} characters in one short run; they are not shown."
            return finding._replace(notes=[*finding.notes, note])
        doubt = doubts.about_any_failure(self.learner, self.guard, self.exact)
        if doubt and finding.verdict in ("wrong", "not checked"):
            return self.finding("not checked", doubt)
        return finding

    def finding(
        self, verdict: Verdict, message: str = "", detail: str = "", line: int | None = None
    ) -> Finding:
        place = self.learner.program.place(line) if line else None
        return Finding(self.learner.name, verdict, message, detail, place)

    def best_attempt(self) -> Finding:
        """The code gets the benefit of every way of calling it. Of failures, the one that got furthest."""
        failures: list[tuple[int, Finding]] = []
        # Only the type of the table or of the states can change the numbers.
        judged: set[object] = set()
        for style in styles_for(self.learner):
            cells = self.learner.own_environments and style.dialect and style.dialect.terminal
            if (kind := (style.table, cells or None)) in judged:
                continue
            runs = self.runs_in(style)
            last = runs[-1]
            finding = self.crash(last) if last.error else self.assess(runs)
            stopped = type(last.error) in (Halt, Overtime, SystemExit)
            if finding.verdict in ("right", "not written") or (stopped and not judged):
                return finding
            if not last.error:
                judged.add(kind)
            progress = sum(len(run.env.moves) + (run.env.S != TERMINAL) for run in runs)
            failures.append((progress + 1_000 * (not last.error), finding))
        return max(failures, key=lambda failure: failure[0])[1]

    def runs_in(self, style: Style) -> list[Run]:
        """One run for each case, up to the first that fails."""
        first = self.run(cases_for(self.learner, style, self.seed)[0], style)
        for _ in range(3):
            if (better := adapted(first)) == style:
                break
            style = better
            first = self.run(cases_for(self.learner, style, self.seed)[0], style)
        runs = [first]
        for case in cases_for(self.learner, style, self.seed)[1:]:
            if not runs[-1].error:
                runs.append(self.run(case, style))
        return runs

    def run(self, case: Case, style: Style) -> Run:
        return Run(self.learner, case, style, self.guard, self.seed)

    def crash(self, run: Run) -> Finding:
        assert run.error
        if isinstance(run.error, NotImplementedError):
            return self.finding("not written")
        line = line_of(run.error) or self.learner.node.lineno
        source = self.learner.program.lines[line - 1].strip()[:200]
        if doubt := doubts.about_error(run, source):
            return self.finding(
                "not checked", doubt, f"{source}\n{describe(run.error)}\n{HELP}", line
            )
        return self.finding("wrong", describe(run.error), source, line)

    def assess(self, runs: list[Run]) -> Finding:
        ours = self.learner.has_our_signature
        if not all(run.env.moves for run in runs):
            if ours:
                return self.finding("wrong", "it never takes a step in the environment")
            raise CannotDrive("it does not step through the environment that it is given")
        if ours and runs[0].env.spare:
            return self.finding("wrong", "it plays more episodes than it is asked for")
        judged: list[Judgement] = []
        for paths in candidates(runs[-1]):
            histories = [History(run, paths) for run in runs]
            if len(paths) == 2 and not histories[0].is_online:
                continue
            judgement = judge(histories)
            if not judgement.failed:
                return self.conduct(histories, paths, judgement)
            judged.append(judgement)
        if not judged and ours:
            return self.finding(
                "wrong", f"it should return its table, but returns {runs[-1].returned!r:.60}"
            )
        if not judged:
            message = (
                "the checker cannot find its table. Keep it in an array, lists or a dict, "
                "index it by state, and return it"
            )
            return self.finding("not checked", message)
        return self.wrong_numbers(max(judged, key=lambda j: bool(j.account)))

    def wrong_numbers(self, judgement: Judgement) -> Finding:
        assert judgement.failed
        rows = judgement.failed.changed_rows().values()
        if not judgement.account and not all(isfinite(x) for row in rows for x in row.values()):
            return self.finding(
                "wrong", "its table comes to hold nan or inf", "", self.update_line()
            )
        lines = first_wrong_update(judgement)
        self.exact = judgement.account is not None
        certain = self.exact or SHARED_ROWS in judgement.mistakes
        if not certain and (doubt := doubts.about_numbers(judgement.failed)):
            return self.finding("not checked", doubt, HELP)
        if judgement.mistakes:
            return self.named(judgement.mistakes, lines, self.update_line())
        message = "an update differs from the reference, and no known mistake explains it"
        return self.finding("wrong", message, "\n".join(lines), self.update_line())

    def named(self, mistakes: Sequence[Mistake], evidence: list[str], line: int | None) -> Finding:
        advice = [text for m in mistakes for text in (m.explanation, f"See {m.link}")]
        message = " or ".join(mistake.name for mistake in mistakes)
        finding = self.finding("wrong", message, "\n".join(evidence + advice), line)
        return finding._replace(mistakes=[mistake.name for mistake in mistakes])

    def update_line(self) -> int | None:
        """The line that writes to the table with α, if there is just one."""
        lines = [
            node.lineno
            for node in self.learner.calls
            if isinstance(node, (ast.Assign, ast.AugAssign))
            and isinstance(
                node.targets[0] if isinstance(node, ast.Assign) else node.target, ast.Subscript
            )
            and any(
                role_of(getattr(part, "id", ""), "") == "alpha" for part in ast.walk(node.value)
            )
        ]
        return lines[0] if len(lines) == 1 else None

    def conduct(
        self, histories: list[History], paths: Sequence[str], judgement: Judgement
    ) -> Finding:
        """The updates are right. What is left is how the code starts, stops and chooses."""
        for history in histories if self.learner.has_our_signature else ():
            if fault := broken_promise(history):
                return self.finding("wrong", fault)
        if len(paths) == 2:
            coins = [flip(step)[0] for history in histories for step in history.steps]
            if min(coins.count(1), coins.count(2)) < len(coins) / 20:
                evidence = f"One table got {coins.count(1)} updates, the other {coins.count(2)}."
                return self.named([CATALOGUE["double-always-one-table"]], [evidence], None)
        notes = [*judgement.notes, *assumptions(histories)]
        if probes := self.probes(histories, paths):
            mistake, remarks = exploration(*probes)
            if mistake:
                return self.named([mistake], remarks, None)
            notes += remarks
        return self.finding("right")._replace(notes=list(dict.fromkeys(notes)))

    def probes(self, histories: list[History], paths: Sequence[str]) -> list[History]:
        """A run that should be greedy and one that should be random, if ε can be set."""
        run = next(h.run for h in histories if "negative" in h.case.title)
        if not (self.learner.control and "epsilon" in run.given):
            return []
        case = run.case._replace(episodes=run.case.episodes * 2)
        runs = [
            self.run(case._replace(epsilon=epsilon), run.style) for epsilon in (TINY_EPSILON, 1.0)
        ]
        probes = [History(run, paths) for run in runs if not run.error and len(run.env.moves) > 60]
        return probes if len(probes) == 2 and all(probe.is_online for probe in probes) else []


def broken_promise(history: History) -> str:
    """Our signatures say how many episodes to play, and which table to start from."""
    run = history.run
    played, asked = history.moves[-1].episode + 1, len(history.case.episodes)
    if played != asked:
        return f"it plays {played} episodes when it is asked for {asked}"
    if len(history.moves) < sum(
        min(len(e), history.case.time_limit or len(e)) for e in history.case.episodes
    ):
        return "it leaves an episode before its end"
    for (_, S, A), value in history.values[0].items() if "initial" in run.given else ():
        wanted = [starting_table(run, which).get((S, A), value) for which in (0, 1)]
        if S != END and not any(close(value, x) for x in wanted):
            return f"it starts with {number(value)} for state {S}, where `initial` gives {number(wanted[0])}"
    return ""


def assumptions(histories: list[History]) -> list[str]:
    notes, first = [], histories[0]
    if not first.episodes[0].settings("gamma"):
        solution = Account(methods_for(first)[0]).match(first.episodes[0])
        value = f" = {number(solution.problem.gamma)}" if solution else ""
        notes.append(f"It has γ{value} built in, so it was checked for that value alone.")
    if not first.run.style.initial_tables:
        notes.append("It fails when `initial` is a table, so it was checked with numbers alone.")
    if any(move.t == history.case.time_limit for history in histories for move in history.moves):
        notes.append(
            "It goes on when an episode is truncated. Under a time limit it should stop there."
        )
    if len(first.whole[0].settings("alpha")) > 1:
        notes.append("α changes as it learns; the updates are right for that.")
    return notes
