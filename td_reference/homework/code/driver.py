"""Calling a student's function on one case, with the arguments that its shape asks for."""

import ast
import inspect
import random
import sys
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from copy import deepcopy
from typing import Any, NamedTuple

from ...algorithms.policies import EpsilonGreedy
from ..source.pseudocode import letters
from .cases import Case
from .guard import Guard, Halt, Overtime
from .gym import Dialect, FixedPolicy, GymView, gym_module
from .program import attributes_in
from .recorder import CaseEnvironment, CasePolicy, Enough
from .shapes import Learner, role_of

SETTINGS = ("alpha", "gamma", "epsilon", "n")


class CannotDrive(ValueError):
    """The function has a shape that the checker does not know."""


class Style(NamedTuple):
    """One guess at how the function wants to be called."""

    dialect: Dialect | None = None  # None for this package's own signatures
    table: str = "array"  # or rows, dicts, flat: the type of a table that is passed in
    policy_gives_probabilities: bool = False
    initial_tables: bool = True  # or only numbers, for `initial`
    episodes: int | None = None  # to ask for, if not the case's own number


class Run:
    """One call of the function, in a fresh copy of its module."""

    def __init__(self, learner: Learner, case: Case, style: Style, guard: Guard, seed: int) -> None:
        self.learner, self.case, self.style, self.seed = learner, case, style, seed
        self.namespace = guard.namespace()
        self.env = CaseEnvironment(case, learner.control, self.namespace)
        self.view = GymView(self.env, style.dialect or Dialect((), False))
        self.given: set[str] = set()  # the roles that the checker filled
        self.returned: Any = None
        self.error: BaseException | None = None
        self.failed_setup: dict[str, BaseException] = {}  # why each of these names is undefined
        guard.stand_ins |= dict.fromkeys(("gym", "gymnasium"), gym_module(self.view))
        try:
            with guard.running():
                self._load()
                self._call(self.namespace[learner.name])
        except Enough:
            pass
        except (CannotDrive, KeyboardInterrupt):
            raise
        except BaseException as error:
            undefined = error.name if isinstance(error, NameError) else None
            self.error = self.failed_setup.get(undefined or "", error)
        self.env.close()
        if self.env.spare and style.dialect:
            self.env.forget_last_episode()

    def _load(self) -> None:
        """Run the statements that the function needs, with its global settings changed to ours."""
        names = filter(self.learner.program.binds, self.learner.globals)
        roles = {name: role_of(name, self.learner.method) for name in names}
        for statement in self.learner.setup:
            try:
                exec(statement.code, self.namespace)
            except (Exception, SystemExit, Halt) as error:
                if statement.node is self.learner.node or isinstance(error, Overtime):
                    raise
                self.failed_setup |= dict.fromkeys(statement.binds, error)
            if statement.node in self.learner.own_environments:
                self._borrow_from(statement.node)
            for name, role in roles.items():
                setting = role in (*SETTINGS, "episodes")
                if name.lower() == "env" or (
                    setting and isinstance(self.namespace.get(name, 0), (int, float))
                ):
                    self.namespace[name] = self._value(role or "")

    def _borrow_from(self, node: Any) -> None:
        """Put the view in place of the student's environment class, with that class's constants."""
        methods = [method for method in node.body if getattr(method, "name", "") != "__init__"]
        changing = {
            target.attr
            for method in methods
            for target in ast.walk(method)
            if isinstance(target, ast.Attribute) and isinstance(target.ctx, ast.Store)
        }
        changing |= {getattr(m, "name", "") for m in methods if attributes_in(m) & changing}
        own_class = self.namespace.get(node.name)

        def make(*args: Any, **kwargs: Any) -> GymView:
            with suppress(Exception):
                own = own_class(*args, **kwargs)  # type: ignore[misc]
                names = [name for name in dir(own) if name not in changing and name[:2] != "__"]
                self.view.borrowed |= {name: getattr(own, name) for name in names}
            return self.view

        make()
        vars(make).update(self.view.borrowed)
        self.namespace[node.name] = make

    def _call(self, function: Callable[..., Any]) -> None:
        random.seed(self.seed)
        if "numpy" in sys.modules and self.learner.mentions("^(np|numpy)$"):
            sys.modules["numpy"].random.seed(self.seed)
        if "batch" in self.learner.parameters and self.style.dialect is None:
            self.env.play_out()
        args, kwargs = [], {}
        for parameter in inspect.signature(function).parameters.values():
            if parameter.kind is parameter.POSITIONAL_ONLY:
                args.append(self._argument(parameter))
            elif parameter.kind not in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD):
                kwargs[parameter.name] = self._argument(parameter)
        keeps_its_table = "table" in self.given or any(
            role_of(name, "") == "table" for name in self.learner.globals
        )
        for played in range(len(self.case.episodes)):  # a function may play one episode a call
            self.returned = function(*args, **kwargs)
            if inspect.isgenerator(self.returned):
                self.returned = [None, *self.returned][-1]
            if "episodes" in self.given or not keeps_its_table or self.env.episode != played:
                break

    def _argument(self, parameter: inspect.Parameter) -> Any:
        role, default = role_of(parameter.name, self.learner.method), parameter.default
        if self.style.dialect is None and parameter.name in (
            "batch",
            "initial",
            "policy",
            "pi",
            "target",
        ):
            return self._our_argument(parameter.name)
        settable = default is None or isinstance(default, (int, float))
        if role == "env" or (role in (*SETTINGS, "episodes", "first_visit", "runs") and settable):
            return self._value(role)
        if default is not parameter.empty:
            return default
        if role in (None, "floor", "decay") or (role == "policy" and self.learner.control):
            for name, value in self.namespace.items():
                if letters(name) == letters(parameter.name):
                    return value
        if role is None or (role == "policy" and self.learner.control):
            raise CannotDrive(f"the checker cannot tell what to pass as `{parameter.name}`")
        return self._value(role, parameter.name)

    def _our_argument(self, name: str) -> Any:
        self.given.add(name)
        if name == "batch":
            return deepcopy(self.case.episodes)
        if name == "initial":
            pair = tuple(deepcopy(table) for table in self.case.initial)
            return (
                pair if self.learner.method.startswith("double") and pair[0] != pair[1] else pair[0]
            )
        if name == "policy":
            self.given.add("epsilon")
            return CasePolicy(self.env, random.Random(self.seed))
        if name == "target":
            return EpsilonGreedy(self.case.epsilon) if self.case.off_policy else None
        return lambda S: self.env.scripted_action(S) or self.env.actions(S)[0]

    def _value(self, role: str, name: str = "") -> Any:
        self.given.add(role)
        if role in (*SETTINGS, "first_visit"):
            return getattr(self.case, role)
        if role == "table":
            return self._table()
        if role == "rng" and self.learner.mentions("^(np|numpy)$"):
            return __import__("numpy").random.default_rng(self.seed)
        n = self.view.nA
        return {
            "env": self.view if self.style.dialect else self.env,
            "episodes": self.style.episodes or len(self.case.episodes),
            "policy": FixedPolicy([1 / n] * n if self.style.policy_gives_probabilities else 0),
            "runs": 1, "limit": 1_000, "states": self.view.nS, "actions": n, "chatter": False,
            "rng": random.Random(self.seed), "seed": self.seed,
            "floor": 0.05, "decay": 0.01 if "rate" in name.lower() else 0.99,
        }[role]  # fmt: skip

    def _table(self) -> Any:
        """A table to pass in. It starts as the case does, and its terminal row at 0."""
        dialect, start = self.style.dialect or Dialect((), False), self.case.initial[0]
        numpy = __import__("numpy") if self.learner.mentions("^(np|numpy)$") else None

        def row(S: Any) -> Any:
            given = start.get(S, 0.0) if isinstance(start, dict) else start * (S in self.env.states)
            if not self.learner.control:
                return given
            values = {A: given[A] if isinstance(given, dict) else given for A in dialect.actions}
            listed = numpy.array([*values.values()]) if numpy else [*values.values()]
            return listed if self.style.table in ("array", "rows") else values

        if self.style.table == "array" and isinstance(dialect.terminal, int):
            rows = [row(S) for S in range(max(self.view.nS, dialect.terminal + 1))]
            return numpy.array(rows) if numpy else rows
        table = {S: row(S) for S in (*dialect.states, dialect.terminal)}
        if self.style.table == "flat" and self.learner.control:
            return defaultdict(float, {(S, A): table[S][A] for S in table for A in table[S]})
        return table
