"""Finding a student's table among their variables, and reading it whatever its type."""

from collections.abc import Iterator, Mapping
from itertools import product
from math import isfinite
from numbers import Real
from types import FrameType
from typing import Any

from ...algorithms.notation import State

# V as {(S, None): value} and Q as {(S, A): value}. A dict may lack the entries not yet met.
Table = dict[tuple[State, Any], float]
Snapshot = dict[str, Any]  # a copy of each variable that is a number or could be a table
MAX_ENTRIES = 5_000


def snapshot(frames: list[FrameType], namespace: dict[str, Any]) -> Snapshot:
    scopes = [("", namespace), *((frame.f_code.co_name, frame.f_locals) for frame in frames)]
    copies: dict[int, Any] = {}
    found = {}
    for scope, variables in scopes:
        for name, value in with_attributes(variables):
            if id(value) not in copies:
                copies[id(value)] = None if name.startswith("__") else frozen(value)
            if copies[id(value)] is not None:
                found[f"{scope}.{name}"] = copies[id(value)]
    return found


def with_attributes(variables: Mapping[str, Any]) -> Iterator[tuple[str, Any]]:
    for name, value in list(variables.items()):
        if isinstance(value, (float, int, dict, list, tuple)) or hasattr(type(value), "tolist"):
            yield name, value
        elif type(value).__module__ in ("__main__", "argparse") and not callable(value):
            for attribute, inner in getattr(value, "__dict__", {}).items():
                yield f"{name}.{attribute}", inner


def frozen(value: Any, room: int = MAX_ENTRIES) -> Any:
    """A copy made of plain dicts and lists, or None if `value` is no table of numbers."""
    if type(value) in (float, int):
        return value
    if hasattr(type(value), "tolist"):
        return value.tolist() if len(getattr(value, "flat", ())) <= room else None
    if not isinstance(value, (dict, list, tuple)):
        return float(value) if isinstance(value, Real) else None
    if not value or len(value) > room:
        return {} if isinstance(value, dict) and not value else None
    copies = []
    for item in value.values() if isinstance(value, dict) else value:
        if (copy := frozen(item, room // (len(value) + 1))) is None:
            return None
        copies.append(copy)
    return dict(zip(value, copies, strict=True)) if isinstance(value, dict) else copies


def entries(value: Any, key: tuple[Any, ...] = ()) -> Iterator[tuple[tuple[Any, ...], Any]]:
    """Each number, with the keys that lead to it. Q[S][A] and Q[S, A] come out alike."""
    if isinstance(value, (dict, list)):
        for k, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from entries(item, key + flat(k))
    else:
        yield key, value


def flat(key: Any) -> tuple[Any, ...]:
    return tuple(part for k in key for part in flat(k)) if isinstance(key, tuple) else (key,)


def pairs(actions: Mapping[State, list[Any]], control: bool) -> list[tuple[State, Any]]:
    return [pair for S in actions for pair in product([S], actions[S] if control else [None])]


def read(value: Any, wanted: list[tuple[State, Any]]) -> Table | None:
    """The wanted entries of a frozen table, or None if it has another shape."""
    table = {}
    for S, A in wanted:
        try:
            number = look_up(value, S, A)
        except KeyError:
            continue
        except (TypeError, IndexError):
            return None
        if not isinstance(number, (int, float)):
            return None
        if isfinite(number):  # some code marks the entries that it has not met with nan
            table[S, A] = number
    return table


def look_up(value: Any, S: State, A: Any) -> Any:
    if isinstance(value, dict):
        for key in ((S, A), (*flat(S), A)) if A is not None else ():
            if key in value:
                return value[key]
        row = value[S]
    else:
        row = value[S[0]][S[1]] if isinstance(S, tuple) else value[S]
    return row if A is None else row[A]
