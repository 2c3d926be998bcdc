"""Read `episode:` and `sample:` lines."""

import re
from typing import NamedTuple

from ...algorithms.notation import TERMINAL, Step
from .lines import Line
from .names import Names
from .words import (
    is_bracketed,
    is_number,
    quoted,
    read_count,
    read_items,
    read_list,
    read_name,
    read_number,
    spelling,
)

MOST_STEPS = 20_000
COUNT = re.compile(r"\(?(?:[x×*] ?[0-9]+|[0-9]+ ?(?:[x×]|times))\)?", re.I)
PARTS = {"s": "S", "a": "A", "r": "R", "s'": "S′", "a'": "A′"}


class Recorded(NamedTuple):
    """An episode, a fragment or a sample."""

    line: Line
    steps: list[Step]
    next_action: str | None


def read_repeats(line: Line) -> int:
    """In "episode 2 x6", the 2 is only a label."""
    match = re.fullmatch(r"[0-9]*\s*(?:\(?[x×*]\s*([^)\s]+)\)?)?", line.detail, re.I)
    if not match:
        raise ValueError(
            f'{quoted(line.detail)} cannot follow "{line.key}". To repeat it six times, write '
            f'"{line.key} x6:"'
        )
    return read_count(match[1] or "1", "the number of repeats")


def check_steps(count: int) -> None:
    if count > MOST_STEPS:
        raise ValueError(
            f"this makes {count:,} steps, and a worksheet has at most {MOST_STEPS:,}. Use fewer, "
            "or call the functions from Python"
        )


def read_episode(line: Line, names: Names, control: bool) -> Recorded:
    items = read_list(line.value)
    if len(items) > 3 and set(items[1::2]) <= {"->", "→"}:  # A → 0 → B: no state is an arrow
        items = items[::2]
    width = 3 if control or lists_actions(items, names) else 2
    check_steps(len(items) // width)
    if len(items) < width:
        shape = "a state, an action and a reward" if width == 3 else "a state and a reward"
        raise ValueError(f"the episode has no whole step. Each step is {shape}")
    for i in range(width - 1, len(items), width):
        if not is_number(items[i]):
            shape = "A, left, 1, B, right, 0" if width == 3 else "A, 0, B, 1"
            raise ValueError(
                f"item {i + 1}, {quoted(items[i])}, stands where a reward should. Write the "
                f"episode in the order {shape}"
            )
    if len(items) % width == 1:
        check_last_state(items[::width], names)
    states = [names.state(text) for text in items[::width]]
    steps = []
    for t, R in enumerate(items[width - 1 :: width]):
        A = items[t * width + 1] if width == 3 else None
        steps.append(step(names, states[t], A, R, [*states[t + 1 : t + 2], TERMINAL][0]))
    if len(items) % width < 2:
        return Recorded(line, steps, None)
    return Recorded(line, steps, names.action(ongoing(states[-1], names), items[-1]))


def check_last_state(states: list[str], names: Names) -> None:
    """A stray number, or a count such as x6, would turn an episode into a fragment."""
    *others, last = (is_number(S) or bool(COUNT.fullmatch(S)) for S in states)
    if last and not any(others) and spelling(states[-1]) not in names.states:
        raise ValueError(
            f"{quoted(states[-1])} stands where a state should. Write decimals with a point and "
            'repeats as "episode x6:"; if it is a state, give its starting value on a line'
        )


def lists_actions(items: list[str], names: Names) -> bool:
    """Does a prediction episode read S, A, R, … and not S, R, …?"""
    if len(items) < 3:
        return False
    if not is_number(items[1]):
        return True
    if not (names.declared and any(map(is_number, names.actions))):
        return False
    if all(map(is_number, items)):
        raise ValueError(
            "with numbers for both states and actions, this episode can be read with or without "
            "actions. Remove the actions line if it lists none, or else give the actions names"
        )
    return is_number(items[2])


def ongoing(S: str, names: Names) -> str:
    if S in names.terminals:
        raise ValueError(f"{S} is terminal, so nothing can follow it. Stop there")
    return S


def step(names: Names, S: str, A: str | None, R: str, S_next: str) -> Step:
    ongoing(S, names)
    action = None if A is None else names.action(S, A)
    return S, action, read_number(R), TERMINAL if S_next in names.terminals else S_next


def read_order(text: str) -> list[str]:
    order = [PARTS.get(spelling(read_name(item)), "") for item in read_list(text)]
    if sorted(order) not in (sorted(["S", "R", "S′", "A", "A′"][:k]) for k in (3, 4, 5)):
        raise ValueError(
            f"{quoted(text)} is not an order. List s, r and s' once each, with a and a' if the "
            "samples have them: order = s, a, s', r"
        )
    return order


def read_samples(line: Line, names: Names, order: list[str] | None) -> list[Recorded]:
    """One sample, or several that each stand in brackets."""
    if order is None:
        raise ValueError("the order of a sample's parts is not given. Add: order = s, a, s', r")
    items = read_items(line.value)
    samples = map(read_list, items) if all(map(is_bracketed, items)) else [items]
    check_steps(len(items))
    return [read_sample(line, names, order, sample) for sample in samples]


def read_sample(line: Line, names: Names, order: list[str], items: list[str]) -> Recorded:
    if len(items) == len(order) - 1:  # a sample that ends the episode has no next action
        order = [part for part in order if part != "A′"]
    if len(items) != len(order):
        raise ValueError(f"a sample has {len(items)} parts. Give it these: {', '.join(order)}")
    parts = dict(zip(order, items, strict=True))
    made = step(
        names, names.state(parts["S"]), parts.get("A"), parts["R"], names.state(parts["S′"])
    )
    goes_on = "A′" in parts and made[3] != TERMINAL
    return Recorded(line, [made], names.action(made[3], parts["A′"]) if goes_on else None)
