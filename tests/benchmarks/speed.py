# /// script
# requires-python = ">=3.11,<3.13"  # bettermdptools needs NumPy 1
# dependencies = ["td-reference", "introrl==0.0.6", "bettermdptools==0.9.0"]
#
# [tool.uv.sources]
# td-reference = { path = "../..", editable = true }
# ///
"""Print every table of docs/reference/speed.md: `uv run tests/benchmarks/speed.py`."""

import contextlib
import gc
import io
import platform
import random
import subprocess
import sys
import tempfile
import time
from statistics import median

import peers
from bare import bare_runs
from commands import commands
from inlined import inlined_cliff, inlined_walk

import td_reference as td
from td_reference.experiments import FIGURES

# Small enough to repeat; the cost of a figure grows in proportion to its runs.
FIGURE_SETTINGS = {
    "random-walk-rms": {"runs": 100},
    "casino": {"runs": 5},
    "step-size": {"runs": 10},
    "batch": {"runs": 100},
    "n-step": {"runs": 2},
    "windy": {"runs": 25},
    "cliff": {"runs": 50},
    "cliff-interim": {"runs": 3},
    "cliff-asymptotic": {"runs": 1, "episodes": 500},
    "cliff-bonus": {"runs": 1, "episodes": 2000},
    "target-spread": {"runs": 50},
    "maximization-bias": {"runs": 500},
    "bandit-bias": {"runs": 2000},
    "afterstates": {"runs": 2},
}


def cpu_seconds(work):
    with contextlib.redirect_stdout(io.StringIO()), contextlib.redirect_stderr(io.StringIO()):
        start = time.process_time()
        work()
        return time.process_time() - start


def alternate(contestants, rounds):
    """The median CPU time of each. They take turns, so that a busy machine slows all alike."""
    times = {name: [] for name in contestants}
    for seed in range(rounds):
        for name, work in contestants.items():
            random.seed(seed)
            times[name].append(cpu_seconds(work))
    return {name: median(seconds) for name, seconds in times.items()}


def print_table(heading, rows):
    print(f"\n| {' | '.join(heading)} |\n|---|{'--:|' * (len(heading) - 1)}")
    for row in rows:
        print(f"| {' | '.join(row)} |", flush=True)


def against_peers(label, contestants):
    seconds = alternate({name: work for name, work in contestants.items() if work}, rounds=21)
    ours = seconds.pop("ours")
    others = [
        f"{seconds[name] * 1000:,.1f} ms ({seconds[name] / ours:.2f}×)"
        if name in seconds
        else "none"
        for name in ("introrl", "bettermdptools", "inlined")
    ]
    return [label, f"{ours * 1000:.1f} ms", *others]


def on_the_cliff(method):
    learn = getattr(td, method)
    return {
        "ours": lambda: learn(
            td.CliffWalking(), td.EpsilonGreedy(0.1), alpha=0.5, gamma=1.0, episodes=500
        ),
        "introrl": peers.introrl_cliff(method, 500),
        "bettermdptools": peers.bettermdptools_cliff(method, 500),
        "inlined": lambda: inlined_cliff(method, 500),
    }


def learners():
    yield against_peers("SARSA", on_the_cliff("sarsa"))
    yield against_peers("Q-learning", on_the_cliff("q_learning"))
    yield against_peers("Expected SARSA", on_the_cliff("expected_sarsa"))
    walk = {
        "ours": lambda: td.td_zero(
            td.RandomWalk(), td.no_action, alpha=0.1, gamma=1.0, episodes=2000
        ),
        "introrl": peers.introrl_walk(2000),
        "inlined": lambda: inlined_walk(2000),
    }
    yield against_peers("TD(0)", walk)


def whole_figure(name, settings):
    def figure():
        FIGURES[name](**settings)

    repeat, rewind = bare_runs(figure)
    gc.freeze()  # or the collector would go through the noted calls again and again
    seconds = alternate({"whole": figure, "rewind": rewind, "bare": repeat}, rounds=5)
    del seconds["rewind"]
    options = " ".join(f"--{key} {value}" for key, value in settings.items())
    ratio = seconds["whole"] / seconds["bare"]
    return [f"`{name} {options}`", *(f"{s:.2f} s" for s in seconds.values()), f"{ratio:.2f}"]


def large_grid():
    def grid():
        return td.Gridworld(100, 100, start=(0, 0), goals=[(99, 99)])

    def learn():
        td.q_learning(grid(), td.EpsilonGreedy(0.1), alpha=0.5, gamma=1.0, episodes=100)

    tasks = {
        "Build it": grid,
        "100 episodes of Q-learning": learn,
        "Dijkstra": lambda: td.dijkstra(grid(), (0, 0)),
        "Value iteration": lambda: td.value_iteration(grid(), gamma=1.0),
    }
    for name, work in tasks.items():
        yield [name, f"{cpu_seconds(work):.3f} s"]


def import_milliseconds():
    code = (
        "import time; t = time.process_time(); import td_reference; print(time.process_time() - t)"
    )
    with tempfile.TemporaryDirectory() as cache:  # with compiled bytecode, as when installed
        command = [sys.executable, "-E", "-X", f"pycache_prefix={cache}", "-c", code]
        runs = [subprocess.check_output(command) for _ in range(21)]
    return 1000 * median(map(float, runs))


if __name__ == "__main__":
    print(f"Python {platform.python_version()}, {platform.system()}, {platform.machine()}")
    print_table(["Method", "td_reference", "introrl", "bettermdptools", "Inlined loop"], learners())
    print_table(
        ["Figure", "Whole", "Bare", "Ratio"],
        (whole_figure(name, settings) for name, settings in FIGURE_SETTINGS.items()),
    )
    print_table(["100 × 100 grid", "Time"], large_grid())
    print_table(["Command", "Time"], commands())
    print(f"\n`import td_reference` takes {import_milliseconds():.0f} ms.")
