"""A worksheet, read. Its lines may come in any order."""

from collections.abc import Callable
from fractions import Fraction
from typing import Any

from ..solver import Entry
from ..solver.problem import CONTROL
from .episodes import Recorded, check_steps, read_episode, read_order, read_repeats, read_samples
from .lines import SETTINGS, Line, WorksheetError, at, read_lines, read_methods
from .names import Names, state_and_action, whole_state
from .words import listed, quoted, read_count, read_items, read_list, read_number, spelling

MOST_ENTRIES = 50_000


class Sheet:
    """`method`, one name or several with commas between, overrides the worksheet's own."""

    def __init__(self, text: str, method: str | None = None) -> None:
        self.lines = read_lines(text)
        self.names = Names()
        self.settings: dict[str, Any] = {}
        self.values: dict[Entry, Fraction] = {}  # the table "pi" holds a target policy
        self.recorded: list[Recorded] = []
        self.steps = 0
        self.set_on: dict[Any, int] = {}  # the line of each setting and entry
        self.each(self.read_setting, *(key for key in SETTINGS if key not in ("ties", "terminal")))
        self.methods = read_methods(method) if method else self.settings.get("method", [])
        self.each(self.read_terminals, "terminal")
        self.each(self.read_actions, "actions")
        self.each(self.read_values, "V", "Q", "Q1", "Q2", "pi")
        self.each(self.read_data, "episode", "sample")
        self.each(self.read_ties, "ties")
        if not self.recorded:
            raise WorksheetError('there is no episode. Add a line such as "episode: A, 0, B, 1"')
        if not self.methods:
            raise WorksheetError('the method is not given. Add a line such as "method = td0"')

    def each(self, read: Callable[[Line], None], *keys: str) -> None:
        for line in self.lines:
            if line.key in keys:
                with at(line.number):
                    read(line)

    def claim(self, what: Any, line: Line) -> None:
        if self.set_on.setdefault(what, line.number) != line.number:
            raise ValueError(f"{what} is already set on line {self.set_on[what]}. Keep only one")

    def read_setting(self, line: Line) -> None:
        self.claim(line.key, line)
        self.settings[line.key] = READERS[line.key](line.value)

    def read_terminals(self, line: Line) -> None:
        self.claim(line.key, line)
        data = spelling("".join(o.value for o in self.lines if o.key in ("episode", "sample")))
        one_name = spelling(line.value) in data  # "at home" is one state, and "L R" is two
        self.names.terminals |= set(map(self.names.state, read_items(line.value, not one_name)))

    def read_actions(self, line: Line) -> None:
        S = self.names.state(whole_state(line.detail)) if line.detail else None
        self.claim(f"actions({S})" if S else "actions", line)
        self.names.declare(S, read_list(line.value))

    def read_ties(self, line: Line) -> None:
        self.claim(line.key, line)
        if spelling(line.value) != "random" or "random" in self.names.actions:
            read = self.names.known_action if self.names.declared else self.names.new_action
            self.settings["ties"] = list(dict.fromkeys(map(read, read_list(line.value))))

    def read_values(self, line: Line) -> None:
        if not line.detail and line.key != "pi":
            raise ValueError(
                f"{line.key} needs a state, as in V(A) or Q(A, left). To set every entry, write "
                '"initial = 0.5"'
            )
        for entry, text in self.entries(line):
            self.claim(entry, line)
            self.values[entry] = value = read_number(text)
            if entry.table == "pi" and not 0 <= value <= 1:
                raise ValueError(f"{quoted(text)} is not a probability. Make it from 0 to 1")
            if entry.state in self.names.terminals and value and entry.table != "pi":
                raise ValueError(f"{entry.state} is terminal, so it is worth 0. Remove this line")
        if len(self.values) > MOST_ENTRIES:
            raise ValueError(f"a worksheet has at most {MOST_ENTRIES:,} entries. Use fewer")

    def entries(self, line: Line) -> list[tuple[Entry, str]]:
        """The entries that a line sets, each with the text of its value."""
        if line.key == "V":
            return [(Entry("V", self.names.state(whole_state(line.detail))), line.value)]
        if line.key == "pi":
            action, bar, state = (part.strip() for part in line.detail.rpartition("|"))
            place = whole_state(state), action if bar else None
        else:
            place = state_and_action(line.detail)
        S = self.names.state(place[0]) if line.detail else None
        if place[1] is not None:
            return [(Entry(line.key, S, self.names.action(str(S), place[1])), line.value)]
        row = read_row(line.value, self.names.actions_of(S))
        return [(Entry(line.key, S, A), text) for A, text in row.items()]

    def read_data(self, line: Line) -> None:
        repeats = read_repeats(line)
        if line.key == "sample":
            read = read_samples(line, self.names, self.settings.get("order"))
        else:
            control = any(m in CONTROL for m in self.settings.get("method", self.methods))
            read = [read_episode(line, self.names, control)]
        self.steps += repeats * sum(len(one.steps) for one in read)
        check_steps(self.steps)
        self.recorded += read * repeats


def read_row(text: str, actions: list[str]) -> dict[str, str]:
    items = read_list(text) if len(actions) > 1 else [text]
    if len(items) != len(actions):
        raise ValueError(
            f"a row needs {len(actions)} numbers, one for each of {listed(actions)}, and this has "
            f"{len(items)}. For one entry, name its action: Q(A, {actions[0]})"
        )
    return dict(zip(actions, items, strict=True))


def read_share(name: str, zero: bool = True) -> Callable[[str], Fraction]:
    def read(text: str) -> Fraction:
        value = read_number(text)
        if not (0 <= value <= 1 and (zero or value)):
            lowest = "from 0 to 1" if zero else "above 0 and at most 1"
            raise ValueError(f"{name} is {quoted(text)}. Make it {lowest}")
        return value

    return read


def read_coins(text: str) -> list[int]:
    coins = [spelling(item).removeprefix("q") for item in read_list(text)]
    for coin in coins:
        if coin not in ("1", "2"):
            raise ValueError(f"{quoted(coin)} is not a coin. Write 1 or 2, the table to update")
    return list(map(int, coins))


def read_conventions(text: str) -> bool:
    if spelling(text) not in ("strict", "any"):
        raise ValueError(f"conventions is {quoted(text)}. Make it strict or any")
    return spelling(text) == "strict"


READERS: dict[str, Callable[[str], Any]] = {
    "method": read_methods,
    "alpha": read_share("alpha", zero=False),
    "gamma": read_share("gamma"),
    "epsilon": read_share("epsilon"),
    "n": lambda text: read_count(text, "n"),
    "initial": read_number,
    "coins": read_coins,
    "order": read_order,
    "conventions": read_conventions,
}
