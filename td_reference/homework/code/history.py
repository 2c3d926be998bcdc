"""One table of a student's, followed through one run and cut into stretches to compare."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from itertools import combinations, groupby, pairwise
from typing import Any, NamedTuple

from ...algorithms.notation import TERMINAL
from ..solver import Entry
from .driver import Run
from .recorder import Transition
from .shapes import role_of
from .tables import Snapshot, Table, entries, frozen, pairs, read

END = "the end"  # the row of the state in which episodes end, whatever the code calls it
Values = dict[Entry, float]


class Stretch(NamedTuple):
    """Some consecutive moves, and the student's values before and after them."""

    history: "History"
    start: int
    stop: int

    @property
    def moves(self) -> list[Transition]:
        return self.history.moves[self.start : self.stop]

    @property
    def before(self) -> Values:
        return self.history.values[self.start]

    @property
    def after(self) -> Values:
        return self.history.values[self.stop]

    def settings(self, role: str) -> list[float]:
        """The value that the checker gave for α, γ or ε, and any that the code's variables held."""
        run = self.history.run
        found = [getattr(run.case, role)] if role in run.given else []
        for i in () if found and role == "gamma" else (self.start, self.stop):
            snapshot = run.env.snapshots[min(i, len(run.env.snapshots) - 1)]
            found += [snapshot.get(path) for path in self.history.variables.get(role, ())]
        return list(dict.fromkeys(x for x in found if type(x) in (int, float) and 0 <= x <= 1))

    def rests_on_a_guess(self) -> bool:
        """Does it read an entry that the student's dict did not hold yet?"""
        absent = self.history.absent.get(self.start, ())
        return any((S, A) == (m.S, m.A) or S == m.S_next for m in self.moves for S, A in absent)


class History:
    """`values[i]` is the table at move i. Code that learns only at the end has just two."""

    def __init__(self, run: Run, paths: Sequence[str]) -> None:
        self.run, self.paths, self.moves, self.case = run, paths, run.env.moves, run.case
        self.values: dict[int, Values] = {}
        self.absent: dict[int, set[Any]] = {}
        self.is_online = True
        names = ("Q1", "Q2") if len(paths) == 2 else ("Q",) if run.learner.control else ("V",)
        followed = [tables_at(run, path) for path in paths]
        if len(followed) == 2 and followed[0].keys() == followed[1].keys():
            undo_swaps(*followed)
        for name, tables in zip(names, followed, strict=True):
            self.is_online &= len(tables) > 1
            start = self._starting_table(tables)
            # Some code sets the terminal row to 0 only when it first gets there.
            zeroed = {key: x for key, x in tables[max(tables)].items() if key[0] == END and x == 0}
            for i, table in ({0: Table()} | tables).items():
                filled = (start | table | zeroed).items()
                self.values.setdefault(i, {}).update({Entry(name, *k): v for k, v in filled})
                self.absent.setdefault(i, set()).update(start.keys() - table.keys())
        self.variables: dict[str | None, list[str]] = {}
        for path in dict.fromkeys(path for snapshot in run.env.snapshots for path in snapshot):
            self.variables.setdefault(
                role_of(path.rpartition(".")[2].replace("target", ""), ""), []
            ).append(path)

    def _starting_table(self, tables: dict[int, Table]) -> Table:
        """An entry starts as it is first seen, unless it had been updated by then."""
        first: Table = {}
        seen: Table = {}
        for i, table in tables.items():
            updated = {(move.S, move.A) for move in self.moves[:i]}
            first |= {key: table[key] for key in table.keys() - seen.keys() - updated}
            seen |= table
        if "initial" in self.run.given:
            start = starting_table(self.run)
        else:
            usual = Counter(value for (S, _), value in first.items() if S != END).most_common(1)
            keys = pairs(self.case.actions, self.run.learner.control)
            start = dict.fromkeys(keys, usual[0][0] if usual else 0.0)
        return start | dict.fromkeys(end_row(self.run, END), 0.0) | first

    @cached_property
    def whole(self) -> list[Stretch]:
        return [Stretch(self, 0, len(self.moves))]

    @cached_property
    def episodes(self) -> list[Stretch]:
        if not self.is_online:
            return self.whole
        runs = groupby(range(len(self.moves)), key=lambda i: self.moves[i].episode)
        return [Stretch(self, steps[0], steps[-1] + 1) for steps in ([*run] for _, run in runs)]

    @cached_property
    def steps(self) -> list[Stretch]:
        return [Stretch(self, i, i + 1) for i in range(len(self.moves))] if self.is_online else []

    @property
    def changes(self) -> bool:
        return self.whole[0].before != self.whole[0].after

    def changed_rows(self) -> dict[Any, Any]:
        """The rows of the variable itself that changed, even those of states not in the case."""
        first, last = (self.run.env.snapshots[i].get(self.paths[0]) for i in (0, -1))
        before, rows = dict(entries(first)), dict[Any, Any]()
        for key, value in entries(last):
            if key and value != before.get(key, 0):
                rows.setdefault(key[0], {})[key[1:]] = value
        return rows


def undo_swaps(one: dict[int, Table], other: dict[int, Table]) -> None:
    """Double Q's code may swap the names of its tables when the coin says so."""
    for previous, i in pairwise(one):
        if one[previous] != other[previous] and (
            one[i] == other[previous] or other[i] == one[previous]
        ):
            one[i], other[i] = other[i], one[i]


def starting_table(run: Run, which: int = 0) -> Table:
    """What `initial` asks for."""
    given, keys = run.case.initial[which], pairs(run.case.actions, run.learner.control)
    return dict.fromkeys(keys, given) if isinstance(given, float) else read(given, keys) or {}


def end_row(run: Run, name: Any) -> list[tuple[Any, Any]]:
    return pairs({name: run.env.actions(TERMINAL)}, run.learner.control)


def snapshots_of(run: Run) -> dict[int, Snapshot]:
    """By move. The last also holds what the function returned."""
    *earlier, last = run.env.snapshots
    items = run.returned if isinstance(run.returned, tuple) else (run.returned,)
    if not run.env.spare:
        last = last | {f"returned.{i}": frozen(item) for i, item in enumerate(items)}
    return dict(enumerate(earlier)) | {len(run.env.moves): last}


def table_in(run: Run, snapshot: Snapshot, path: str) -> Table | None:
    """`path` names a variable or, as in "f.Q[0]", one of the two tables that it holds."""
    name, _, index = path.partition("[")
    value = snapshot.get(name)
    if index:
        halves = [*value.values()] if isinstance(value, dict) else value
        value = halves[int(index[0])] if isinstance(halves, list) and len(halves) == 2 else None
    if not isinstance(value, (list, dict)):
        return None
    table = read(value, pairs(run.case.actions, run.learner.control))
    terminal = run.style.dialect.terminal if run.style.dialect else TERMINAL
    ends = read(value, end_row(run, terminal)) or {}
    return None if table is None else table | {(END, A): x for (_, A), x in ends.items()}


def tables_at(run: Run, path: str) -> dict[int, Table]:
    """The table at every move or, if it was not there all along, at the end alone."""
    tables = {i: table_in(run, snapshot, path) for i, snapshot in snapshots_of(run).items()}
    whole = {i: table for i, table in tables.items() if table is not None}
    end = len(run.env.moves)
    return whole if len(whole) == len(tables) else {end: whole.get(end, {})}


def candidates(run: Run) -> list[tuple[str, ...]]:
    """The variables that may hold what is learned, the likeliest first. Pairs, for Double Q."""
    snapshots = snapshots_of(run)
    first, last = snapshots[min(snapshots)], snapshots[max(snapshots)]
    double = run.learner.method.startswith("double")
    paths = [name + half for name in last for half in (("", "[0]", "[1]") if double else ("",))]
    finals = {path: table for path in paths if (table := table_in(run, last, path))}
    returned = [table for path, table in finals.items() if path.startswith("returned.")]

    def rank(path: str) -> tuple[bool, ...]:
        start = table_in(run, first, path)
        named = role_of(path.rpartition(".")[2].partition("[")[0], "") == "table"
        return start is not None, named, finals[path] != start, finals[path] in returned

    likely = [path for path in finals if finals[path] in returned or run.style.dialect]
    likely = [path for path in sorted(likely, key=rank, reverse=True) if any(rank(path)[1:])]
    distinct = [*{repr(finals[path]): path for path in reversed(likely)}.values()]
    distinct = sorted(distinct, key=likely.index)[:4]
    if double:
        both = [*combinations(distinct, 2)] or [*combinations(likely, 2)][:1]
        return [tuple(sorted(pair, key=paths.index)) for pair in both]
    return [(path,) for path in distinct]
