"""Time the commands as a user meets them: a new process each, with compiled bytecode."""

import random
import subprocess
import sys
import tempfile
import time
from itertools import cycle, islice
from pathlib import Path
from statistics import median

CORPUS = sorted((Path(__file__).parents[1] / "homework/code/corpus").glob("*.*"))


def worksheet(method, steps):
    """Random episodes of ten steps, and one wrong answer, so that `check` looks for the mistake."""
    rng = random.Random(steps)
    lines = [f"method = {method}", "alpha = 0.1", "gamma = 0.9", "epsilon = 0.1", "actions = x, y"]
    for _ in range(steps // 10):
        more = [
            f"{rng.choice('ABCDE')}, {rng.choice('xy')}, {rng.randint(-5, 5)}" for _ in range(9)
        ]
        lines.append(f"episode: A, x, 1, {', '.join(more)}")
    return "\n".join([*lines, f"answer: {'V(A)' if method == 'td0' else 'Q(A, x)'} = 99"])


def commands():
    with tempfile.TemporaryDirectory() as folder:

        def row(label, *arguments, rounds=5):
            command = [sys.executable, "-m", "td_reference", *arguments]
            seconds = []
            for _ in range(1 + rounds):  # the first compiles
                start = time.perf_counter()
                done = subprocess.run(
                    command, cwd=folder, env={"PYTHONPYCACHEPREFIX": folder}, capture_output=True
                )
                seconds.append(time.perf_counter() - start)
                assert done.returncode < 2, done.stderr
            return [label, f"{median(seconds[1:]):.2f} s"]

        for method in ("td0", "expected-sarsa"):
            for steps in (10, 1_000, 10_000):
                Path(folder, "sheet.txt").write_text(worksheet(method, steps))
                for command in ("solve", "check"):
                    yield row(f"`{command}`, {method}, {steps:,} steps", command, "sheet.txt")
        yield row("`practice sarsa`", "practice", "sarsa", "--seed", "1")
        yield row("`copy sarsa`", "copy", "sarsa")
        Path(folder, "curve.csv").write_text("alpha,sarsa\n0.1,-108\n0.5,-61\n")
        yield row("`check`, a curve", "check", "curve.csv", "--runs", "10")
        yield row("`check`, one Python file", "check", CORPUS[0].with_name("plain_q_learning.py"))
        yield row("`check`, 100 Python files", "check", *islice(cycle(CORPUS), 100), rounds=1)
