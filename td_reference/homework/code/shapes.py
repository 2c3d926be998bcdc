"""Which functions in a file are learners, and what each of their parameters stands for."""

import ast
import inspect
import re
from functools import cached_property
from typing import Any

from ..source.pseudocode import ALGORITHMS, algorithm_name, letters
from ..source.starter import EXERCISES
from .program import Program, Statement, nodes

# The first pattern that a name fits gives its method. None is a method with no reference here.
METHOD_NAMES = {
    r"lambda|trace|dyna|dqn|deep|linear|approx|gradient|offpolicy(td|mc|monte)|importance": None,
    r"(nstep|double).*sarsa|sarsa.*nstep|nstep.*q|(mc|montecarlo).*(control|greedy|es$)": None,
    r"double_?q|qlearn.*double": "double_q_learning",
    r"exp.*sarsa|^esarsa|sarsa.*expect": "expected_sarsa",
    r"qlearn|sarsamax|(^|_)ql($|_)": "q_learning",
    r"sarsa": "sarsa",
    r"certainty": "certainty_equivalence",
    r"batch.*(mc|monte)|(mc|monte).*batch": "batch_monte_carlo",
    r"batch.*td|td.*batch": "batch_td",
    r"nstep|(^|_)tdn($|_)": "n_step_td",
    r"montecarlo|(^|_)mc($|_)": "monte_carlo",
    r"tdzero|td0|temporaldiff|(^|_)td($|_(?!control))": "td_zero",
}
NOT_A_LEARNER = r"plot|compare|render|(^|_)(test|play|show|eval\w*_(q|sarsa|double|expected))"

# Matched against the letters of a parameter or a global setting.
ROLES = {
    "env": r"(my|gym|the|train)?env(ironment)?|world|mdp|grid(world)?|game|task",
    "alpha": r"(init(ial)?|start)?(alpha|α|lr|learn(ing)?rate|stepsize|eta)(0|init(ial)?|start)?",
    "gamma": r"gamma|γ|discount(ing)?(factor|rate)?",
    "epsilon": r"(init(ial)?|start|max)?(eps(ilon)?|ε|explor(e|ation)(rate|prob)?)"
    r"(0|init(ial)?|start|max)?",
    "episodes": r"(n|nb|no|num|number|total|max)?(of)?(train(ing)?)?(episodes?|epochs|games)"
    r"(count|num|number)?|(n|num)(eps?|iters?|iterations)|iterations",
    "limit": r"(max|total|n|num)(time|episode)?(steps?|t|len(gth)?|iters?)(perepisode)?|steplimit",
    "states": r"(n|nb|num)(s|states?|obs)|(state|observation)(space)?(size|count)",
    "actions": r"(n|nb|num)(a|actions?)|action(space)?(size|count)",
    "table": r"(init(ial)?)?([qv](table|values?|func(tion)?)?[012ab]?|(action|state)?values?|table)",
    "policy": r"pi|policy(fn|func)?",
    "rng": r"rng|generator|randomstate",
    "seed": r"(random)?seed",
    "first_visit": r"(is|use)?firstvisit",
    "runs": r"(n|num)?(runs|trials|repeats|seeds)",
    "floor": r"(min|final|end)(eps(ilon)?|alpha|lr|expl\w+)|(eps(ilon)?|alpha|lr)(min|final|end)",
    "decay": r"\w*decay\w*",
    "chatter": r"verbose|render|plot|debug|show\w*",
}


def method_named(name: str) -> str | None:
    words = re.sub(r"(?<=[a-z])(?=[A-Z])", "_", name).lower()
    for pattern, method in METHOD_NAMES.items():
        if re.search(pattern, words) or re.search(pattern, letters(name)):
            return method
    return ""


def role_of(name: str, method: str) -> str | None:
    if method == "n_step_td" and re.fullmatch(r"n|(n|num)steps?", letters(name)):
        return "n"
    return next((role for role in ROLES if re.fullmatch(ROLES[role], letters(name))), None)


class Learner:
    """One function to check, with the top-level statements that it needs."""

    def __init__(self, program: Program, node: ast.FunctionDef, method: str) -> None:
        self.program, self.node, self.name, self.method = program, node, node.name, method
        own = [s for s in program.statements if is_environment(s.node)]
        classes = {name for s in own for name in s.binds}
        made = [
            s for s in program.statements if isinstance(s.node, ast.Assign) and s.reads & classes
        ]
        self.own_environments = [s.node for s in own]
        self.setup = program.needed_by({self.name}.union(*(s.binds for s in own + made)))
        self.nodes = nodes(self.setup)
        fields = ("id", "attr", "arg", "name")
        self.names = {getattr(node, field, None) or "" for node in self.nodes for field in fields}
        self.globals = {name for statement in self.setup for name in statement.reads}
        self.parameters = [argument.arg for argument in node.args.args + node.args.kwonlyargs]
        self.roles = {role_of(name, method) for name in self.parameters}
        self.control = method.endswith(("sarsa", "q_learning"))
        self.step_results = step_results(self.nodes)
        reference = inspect.signature(ALGORITHMS[method]).parameters.values()
        required = {p.name for p in reference if p.default is p.empty}
        self.has_our_signature = required <= set(self.parameters) and len(self.step_results) < 3
        self.calls = calls_of(self.setup)

    def mentions(self, pattern: str) -> bool:
        """Does a name in the function, or in what it needs, fit the pattern?"""
        return any(re.search(pattern, name, re.IGNORECASE) for name in self.names)

    def reassigns(self, pattern: str) -> bool:
        """Does some function assign to such a name, other than by unpacking?"""
        for node in self.calls:
            if isinstance(node, (ast.Assign, ast.AugAssign, ast.AnnAssign)):
                target = node.targets[0] if isinstance(node, ast.Assign) else node.target
                if re.fullmatch(pattern, ast.unparse(target), re.IGNORECASE):
                    return True
        return False

    @cached_property
    def literals(self) -> list[float]:
        """The numbers in the code that could be a hard-coded α, γ or ε."""
        found = [node.value for node in self.nodes if isinstance(node, ast.Constant)]
        return list(dict.fromkeys(x for x in found if type(x) is float and 0 < x < 1))[:8]

    def can_be_followed(self) -> bool:
        return self.has_our_signature or "env" in self.roles or self.name in self.program.trainers()

    def is_unwritten(self) -> bool:
        return all(
            isinstance(node, ast.Pass) or isinstance(getattr(node, "value", 0), ast.Constant)
            for node in self.node.body
        )


def calls_of(setup: list[Statement]) -> list[ast.AST]:
    """All the code inside definitions, except the environment's own."""
    definitions = [s for s in setup if isinstance(s.node, (ast.FunctionDef, ast.ClassDef))]
    return nodes(s for s in definitions if not is_environment(s.node))


def is_environment(node: ast.AST) -> bool:
    members = node.body if isinstance(node, ast.ClassDef) else []
    return {"reset", "step"} <= {getattr(member, "name", "") for member in members}


def step_results(code: list[ast.AST]) -> list[str]:
    """The longest list of names that the code unpacks `env.step(...)` into."""
    found: list[list[str]] = [[]]
    for node in code:
        match node:
            case ast.Assign([ast.Tuple(names)], ast.Call(ast.Attribute(attr="step"))):
                if not any(isinstance(name, ast.Starred) for name in names):
                    found.append([ast.unparse(name) for name in names])
    return max(found, key=len)


def find_learners(program: Program, method: str | None, function: str | None) -> list[Learner]:
    """The functions to check. `method` and `function` say what the names do not."""
    defined: dict[str, Any] = {
        s.node.name: s.node for s in program.statements if isinstance(s.node, ast.FunctionDef)
    }
    method = method and algorithm_name(method)
    if method and method not in EXERCISES:
        raise ValueError(f"code can be checked for {', '.join(EXERCISES)}, but not for {method}")
    if function:
        if function not in defined:
            raise ValueError(f"no function is called {function!r}. There are: {', '.join(defined)}")
        names = [function]
    else:
        trainers = program.trainers()
        names = [
            n for n in defined if n in trainers or n in EXERCISES or takes_episodes(defined[n])
        ]
        names = [name for name in names if not re.search(NOT_A_LEARNER, name.lower())]
    named = {name: found for name in names if (found := method_named(name))}
    if method:
        fitting = [name for name in named if named[name] == method]
        named = dict.fromkeys(fitting or [n for n in names if n not in named] or names, method)
    learners = innermost([Learner(program, defined[name], named[name]) for name in named])
    if method and len(learners) > 1 and not fitting:
        choices = " or ".join(learner.name for learner in learners)
        raise ValueError(f"{choices} could be {method}: say which, with --function NAME")
    if names and not learners and (unnamed := [n for n in names if method_named(n) == ""]):
        raise ValueError(
            f"the name {unnamed[0]} does not say which method it is: add, for example, "
            "--method q-learning"
        )
    return learners


def takes_episodes(node: ast.FunctionDef) -> bool:
    return {"env", "episodes"} <= {role_of(argument.arg, "") for argument in node.args.args}


def innermost(learners: list[Learner]) -> list[Learner]:
    """Leave out the helpers of a learner, and the experiments that call one."""

    def rank(learner: Learner) -> tuple[bool, bool, bool, int]:
        resets = learner.mentions("^reset$") and learner.mentions("^step$")
        learns = "alpha" in learner.roles or learner.mentions(f"^({ROLES['alpha']})$")
        exact = learner.name == learner.method
        return exact, resets and learns, "episodes" in learner.roles, -len(learner.setup)

    def displaces(one: Learner, other: Learner) -> bool:
        related = one.name in other.globals or other.name in one.globals
        rivals = one.method == other.method and (related or rank(one)[1] > rank(other)[1])
        return rivals and rank(one) > rank(other)

    return [other for other in learners if not any(displaces(one, other) for one in learners)]
