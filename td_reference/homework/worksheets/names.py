"""The states and actions of one worksheet. A slip of letter case never makes a new one."""

from ...algorithms.notation import TERMINAL
from .words import listed, quoted, read_name, spelling, split

MOST_ACTIONS = 100


class Names:
    def __init__(self) -> None:
        self.states: dict[str, str] = {}  # by spelling, in the order of their first use
        self.actions: dict[str, str] = {}
        self.terminals = {TERMINAL}
        self.declared: dict[str | None, list[str]] = {}  # by state; None is for all the others
        self._read: dict[str, str] = {}

    def state(self, text: str) -> str:
        if text not in self._read:
            name = read_name(text)
            is_end = spelling(name) == TERMINAL
            self._read[text] = TERMINAL if is_end else same_case(name, self.states, "states")
        return self._read[text]

    def known_state(self, text: str) -> str:
        """For an answer, which cannot bring in a state, so its letter case is free."""
        name = spelling(read_name(text))
        if name != TERMINAL and name not in self.states:
            raise ValueError(
                f"the problem has no state {quoted(text)}. Use one of {listed(self.states.values())}"
            )
        return self.states.get(name, TERMINAL)

    def declare(self, S: str | None, texts: list[str]) -> None:
        actions = [self.new_action(text) for text in texts]
        if len(set(actions)) < len(actions):
            raise ValueError("an action is listed twice. List each once")
        self.declared[S] = actions

    def new_action(self, text: str) -> str:
        action = same_case(read_name(text), self.actions, "actions")
        if len(self.actions) > MOST_ACTIONS:
            raise ValueError(f"a worksheet has at most {MOST_ACTIONS} actions. Use fewer")
        return action

    def actions_of(self, S: str | None) -> list[str]:
        """The declared actions of `S`."""
        if S not in self.declared and None not in self.declared:
            line = f"actions({S})" if self.declared and S else "actions"
            where = f" of {S}" if S else ""
            raise ValueError(
                f'the actions{where} are not given. Add a line such as "{line} = left, right" '
                "that lists them all"
            )
        return self.declared.get(S) or self.declared[None]

    def action(self, S: str, text: str) -> str:
        """An action taken in `S`. Without an `actions` line, any name is one."""
        if not self.declared:
            return self.new_action(text)
        actions = self.actions_of(S)
        action = self.actions.get(spelling(read_name(text)))
        if action not in actions:
            raise ValueError(
                f"{quoted(text)} is not an action of {S}. Use one of {listed(actions)}, or add it "
                "to the actions"
            )
        return str(action)

    def known_action(self, text: str) -> str:
        action = self.actions.get(spelling(read_name(text)))
        if action is None:
            raise ValueError(
                f"the problem has no action {quoted(text)}. Its actions are "
                f"{listed(self.actions.values()) or 'not given'}"
            )
        return action


def same_case(name: str, known: dict[str, str], kind: str) -> str:
    first = known.setdefault(spelling(name), name)
    if first != name:
        raise ValueError(
            f"{quoted(name)} and {quoted(first)} differ only in letter case or spaces. Spell them "
            f"alike or, if they are two {kind}, rename one"
        )
    return name


def whole_state(inside: str) -> str:
    """V(2,2) is short for V((2,2))."""
    return inside if len(split(inside, ",")) == 1 else f"({inside})"


def state_and_action(inside: str) -> tuple[str, str | None]:
    """The two parts of Q(A, left). A whole row, Q(A), has no action."""
    *state, action = split(inside.replace(";", ","), ",")
    return (whole_state(",".join(state)), action) if state else (action, None)
