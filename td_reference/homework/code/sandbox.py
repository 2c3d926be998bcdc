"""Checking a file in a process of its own, so that nothing it does can stop the checker.

The child runs in an empty folder and writes each finding to a file as it comes. If it hangs where
Python cannot stop it, `faulthandler` ends it and leaves the line that it was on.
"""

import faulthandler
import json
import os
import re
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from ..report import Report
from .findings import Finding, report

TIME_LIMIT = 3.0  # seconds for each function
GRACE = 10  # more seconds, for imports, before the process is ended from outside
MAX_BYTES = 100_000_000  # a notebook holds its pictures too
LAUNCH = f"import sys; sys.path[0] = sys.argv[1]; from {__name__} import child; child()"


def check_code(
    path: str | Path,
    *,
    method: str | None = None,
    function: str | None = None,
    seconds: float = TIME_LIMIT,
) -> Report:
    """Run and check the learners in a .py or .ipynb file. Raises ValueError if there is none."""
    path = Path(path)
    if path.stat().st_size > MAX_BYTES:
        raise ValueError(f"the file is larger than {MAX_BYTES // 10**6} MB")
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        order = [str(path.resolve()), folder, method, function, seconds]
        command = [
            sys.executable,
            "-c",
            LAUNCH,
            str(Path(__file__).parents[3]),
            json.dumps(order),
        ]
        nowhere = subprocess.DEVNULL
        environment = os.environ | {"OPENBLAS_NUM_THREADS": "1", "MPLBACKEND": "agg"}
        subprocess.run(
            command, cwd=folder, env=environment, stdin=nowhere, stdout=nowhere, stderr=nowhere
        )
        return read_results(Path(folder), seconds)


def read_results(folder: Path, seconds: float) -> Report:
    results = folder / "results.jsonl"
    records = results.read_text("utf-8").splitlines() if results.exists() else []
    found, waiting, places = [], [], []
    for kind, content in map(json.loads, records):
        if kind == "unusable":
            raise ValueError(content)
        if kind == "plan":
            waiting, places = content
        else:
            found.append(Finding(*content))
    if not records:
        raise ValueError("the checker's process ended before it had read the file")
    if unfinished := waiting[len(found) :]:
        dump = (folder / "hang.txt").read_text("utf-8")
        line = re.search(r'"<homework>", line (\d+)', dump)
        message = "it ends the whole process"
        if dump.startswith("Timeout"):
            message = f"it is still running after {seconds + GRACE:g} s. Is this an endless loop?"
        found.append(
            Finding(unfinished[0], "wrong", message, place=line and places[int(line[1]) - 1])
        )
        found += [
            Finding(name, "not checked", f"{unfinished[0]} stopped the check")
            for name in unfinished[1:]
        ]
    return report(found)


def child() -> None:
    from .checker import plan
    from .program import Program

    name, folder, method, function, seconds = json.loads(sys.argv[2])
    path = Path(name)
    sys.path[:] = [*sys.path[1:], sys.path[0], str(path.parent)]  # the student's own modules last
    with (
        open(Path(folder, "results.jsonl"), "w", 1, "utf-8") as results,
        open(Path(folder, "hang.txt"), "w") as hang,
    ):
        faulthandler.enable(hang)
        try:
            faulthandler.dump_traceback_later(seconds + GRACE, exit=True, file=hang)
            program = Program(path.read_text("utf-8-sig"), notebook=path.suffix.lower() == ".ipynb")
            checks = plan(program, method, function, seconds)
            print(json.dumps(["plan", [list(checks), program.places]]), file=results)
            for check in checks.values():
                faulthandler.dump_traceback_later(seconds + GRACE, exit=True, file=hang)
                print(json.dumps(["finding", check()]), file=results)
        except UnicodeDecodeError:
            print(
                json.dumps(["unusable", "it is not UTF-8 text: save it again as UTF-8"]),
                file=results,
            )
        except (ValueError, OSError) as error:
            print(json.dumps(["unusable", str(error)]), file=results)
        except Exception as error:
            print(json.dumps(["unusable", f"the checker itself failed: {error!r}"]), file=results)
    os._exit(0)  # without waiting for any thread that the code has started
