"""Each copy, alone in an interpreter that cannot see the package, gives the package's results."""

import ast
import subprocess
import sys

import gymnasium
import pytest

import td_reference
from td_reference.homework.source.pseudocode import ALGORITHMS, algorithm_name, read_lines
from td_reference.homework.source.standalone import standalone

# Chance, a self-loop and γ < 1, none of which the copies' own examples have.
WORLD = """
import random
from fractions import Fraction as F

class World:
    states, truncated = ("a", "b"), False
    def actions(self, S): return ["x", "y"]
    def afterstate(self, S, A): return S + A
    def outcomes(self, S, A):
        return [(F(1, 2), -1 - (A == "x"), "b"), (F(1, 2), -3, "a" if S == "a" else "terminal")]
    def reset(self):
        self.S = "a"
        return self.S
    def step(self, A):
        _, R, self.S = random.choice(self.outcomes(self.S, A))
        return R, self.S

class Certain(World):
    def outcomes(self, S, A): return [(1, -1 - (A == "x"), "b" if S == "a" else "terminal")]

random.seed(1)
g, even = F(3, 4), lambda S: {"x": F(1, 2), "y": F(1, 2)}
rates = dict(alpha=F(1, 3), gamma=g, episodes=4, initial=2)
episode = [("a", "x", 1, "a"), ("a", "y", -2, "b"), ("b", "x", 5, "terminal")]
"""
CONTROL, PREDICTION = "World(), EpsilonGreedy(F(1, 5)), **rates", "World(), lambda S: 'x', **rates"
BATCH = "[episode, episode[1:]], gamma=g"
ARGUMENTS = {
    "td_zero": PREDICTION,
    "monte_carlo": PREDICTION,
    "n_step_td": PREDICTION + ", n=2",
    "off_policy_td_zero": "World(), lambda S: {'x': 1}, even, **rates",
    "generate_episode": "World(), lambda S: 'y'",
    "returns": "episode, gamma=g",
    "td_errors": "episode, {'a': 1, 'b': 2}, gamma=g",
    "batch_td": BATCH,
    "batch_monte_carlo": BATCH,
    "certainty_equivalence": BATCH,
    "EpsilonGreedy": "g).probabilities('a', {'x': 1, 'y': 2}",
    "expectimax": "World(), 'a', gamma=g, depth=3",
    "policy_evaluation": "World(), even, gamma=g",
    "exact_policy_evaluation": "World(), even, gamma=g",
    "value_iteration": "World(), gamma=g",
    "action_values": "World(), {'a': 1, 'b': 2}, gamma=g",
    "dijkstra": "Certain(), 'a'",
}


@pytest.mark.parametrize("name", ALGORITHMS)
def test_copy_alone_agrees_with_the_package(name, tmp_path):
    call = f"{name}({ARGUMENTS.get(name, CONTROL)})"
    script = tmp_path / "alone.py"
    absent = "import importlib.util\nassert not importlib.util.find_spec('td_reference')\n"
    script.write_text(f"{standalone(name)}{absent}{WORLD}print({call})", encoding="utf-8")
    run = subprocess.run([sys.executable, "-I", "-S", script], capture_output=True, text=True)
    *example, result = run.stdout.splitlines() or [run.stderr]
    package = dict(vars(td_reference))
    exec(WORLD, package)
    assert result == str(eval(call, package)), run.stderr
    assert example


@pytest.mark.parametrize("name", [name for name in ALGORITHMS if name != "EpsilonGreedy"])
def test_copy_starts_with_the_algorithm_and_keeps_its_pseudocode(name):
    text = standalone(name)
    functions = [node.name for node in ast.parse(text).body if isinstance(node, ast.FunctionDef)]
    assert functions[0] == name
    assert all(text.count(f"{function}(") > 1 for function in functions)
    assert all(f"# {line.pseudocode}" in text for line in read_lines(ALGORITHMS[name]))


@pytest.mark.slow
def test_no_copy_has_an_undefined_or_unused_name(tmp_path):
    pytest.importorskip("ruff")
    for name in ALGORITHMS:
        (tmp_path / f"{name}.py").write_text(standalone(name, gymnasium=True), encoding="utf-8")
    command = [sys.executable, "-m", "ruff", "check", "--isolated", "--no-cache", "--select=F"]
    run = subprocess.run([*command, tmp_path], capture_output=True, text=True)
    assert run.returncode == 0, run.stdout


def test_copy_with_the_adapter_plans_on_gymnasium():
    copy = {"__name__": "copy"}
    exec(standalone("value_iteration", gymnasium=True), copy)
    V = copy["value_iteration"](copy["from_gymnasium"](gymnasium.make("CliffWalking-v1")), gamma=1)
    assert V[36] == -13
    assert "from_gymnasium(env, *" not in standalone("value_iteration")


@pytest.mark.parametrize(
    ("typed", "name"),
    [("Q-Learning", "q_learning"), ("TD(0)", "td_zero"), ("epsilon greedy", "EpsilonGreedy")],
)
def test_names_as_people_type_them(typed, name):
    assert algorithm_name(typed) == name


def test_a_misspelt_name_gets_a_suggestion():
    with pytest.raises(ValueError, match="Did you mean sarsa"):
        standalone("sarza")


def test_a_comment_belongs_to_the_code_beside_it_or_below_it():
    lines = read_lines(td_reference.td_zero)
    pairs = {line.code.partition(" ")[0]: (line.depth, line.pseudocode) for line in lines}
    assert pairs["V[S]"] == (2, "V(S) ← V(S) + α[R + γV(S′) − V(S)]")
    assert pairs["for"] == (0, "Loop for each episode:")
    assert pairs["return"] == (0, "")
