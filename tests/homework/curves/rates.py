"""How often correct curves pass and wrong ones fail: `python tests/homework/curves/rates.py`.

Each file averages runs drawn, with replacement, from a pool that one student made.
"""

import tempfile
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from random import Random

from students import CORRECT, WRONG, as_csv

from td_reference.homework.curves import check_curve

RUNS = (1, 10, 100)


def reports(homework, student, pool_size, executor):
    """For each number of runs, the reports on `pool_size` files."""
    run = student.homework_6 if homework == 6 else student.homework_7
    pool, rng = list(executor.map(run, range(pool_size), chunksize=10)), Random(0)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "curve.csv")

        def report(runs):
            path.write_text(as_csv(homework, runs))
            return check_curve(path, runs=len(runs))

        for n in RUNS:
            yield [report(rng.choices(pool, k=n) if n > 1 else [single]) for single in pool]


def first_causes(report):
    return {finding["mistakes"][0] for finding in report.findings if finding["mistakes"]}


if __name__ == "__main__":
    with ProcessPoolExecutor() as executor:
        print("Correct work: files that pass, at", RUNS, "runs")
        for homework, size in ((6, 1000), (7, 250)):
            for name, student in CORRECT.items():
                groups = reports(homework, student, size, executor)
                passed = [f"{sum(r.status == 0 for r in group)}/{size}" for group in groups]
                print(f"| {homework} | {name} | {' | '.join(passed)} |", flush=True)
        print("Wrong work, of 100 files: those that fail (and those with the right cause first)")
        for name, (homework, student, mistake) in WRONG.items():
            cells = [
                f"{sum(r.status == 1 for r in group)} ({sum(mistake in first_causes(r) for r in group)})"
                for group in reports(homework, student, 100, executor)
            ]
            print(f"| {homework} | {name} | {' | '.join(cells)} |", flush=True)
