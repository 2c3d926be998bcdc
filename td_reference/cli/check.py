"""`td-reference check FILE...`: worksheets, code and curves."""

import os
from argparse import ArgumentParser, Namespace
from collections import Counter
from pathlib import Path

from ..homework.report import Report, Status

CODE, CURVES = (".py", ".ipynb"), (".csv", ".tsv")


def add_arguments(parser: ArgumentParser) -> None:
    parser.epilog = "Checking a .py or .ipynb file runs it. Check only code that you would run."
    add = parser.add_argument
    add("files", metavar="FILE", nargs="+", type=Path,
        help="code (.py, .ipynb), a curve (.csv, .tsv) or a worksheet (anything else)")  # fmt: skip
    add("--json", action="store_true", help="print the results as JSON")
    add("--method", help="code: the method, where a name does not say; worksheets: another method")
    add("--function", metavar="NAME", help="code: the one function to check")
    add("--time-limit", type=float, default=3, metavar="S", help="code: seconds a function (3)")
    add("--reveal", action="store_true", help="worksheets: show the right answers")
    add("--runs", type=int, metavar="N", help="curves: how many runs they average")
    add("--plot", metavar="PATH", help="curves: draw them over the reference (.svg, .png)")


def run(args: Namespace) -> int:
    if not 0 < args.time_limit <= 3_600:
        raise ValueError(f"--time-limit must be above 0 and at most 3600, not {args.time_limit:g}")
    files = [found for path in args.files for found in expanded(path)]
    if args.plot and len(files) > 1:
        raise ValueError("--plot draws one file's curves: give it one file")
    if len(files) == 1 and not args.json:
        report = check(files[0], args)
        if not report.findings and report.status == Status.UNUSABLE:
            raise ValueError(f"{files[0]}: {report.text}")
        print(report.text)
        return report.status
    return check_many(files, args)


def expanded(path: Path) -> list[Path]:
    """Windows leaves `*.py` for the program to expand."""
    if path.exists() or not {"*", "?"} & set(str(path)):
        return [path]
    return sorted(Path(path.anchor).glob(str(path.relative_to(path.anchor)))) or [path]


def check_many(files: list[Path], args: Namespace) -> int:
    import json
    from concurrent.futures import ThreadPoolExecutor

    results = []
    pool = ThreadPoolExecutor(os.cpu_count())  # each waits for a process of its own
    try:
        for path, report in zip(
            files, pool.map(lambda path: check(path, args), files), strict=True
        ):
            result = report.status.name.lower()
            results.append({"file": str(path), "result": result, **report._asdict()})
            if not args.json:
                print(f"{result:8}  {path}: {report.summary}", flush=True)
    finally:
        pool.shutdown(cancel_futures=True)
    counts = Counter(str(result["result"]) for result in results)
    totals = {status.name.lower(): counts[status.name.lower()] for status in Status}
    if args.json:
        print(json.dumps({"totals": totals, "files": results}, ensure_ascii=False, indent=1))
    else:
        print(
            " ".join(f"{name}={count}" for name, count in {"files": len(files), **totals}.items())
        )
    return max(status for status in Status if totals[status.name.lower()])


def check(path: Path, args: Namespace) -> Report:
    """A file that cannot be used gets a report too, so that it never stops the others."""
    try:
        return dispatch(path, args)
    except OSError as error:
        reason = error.strerror if error.strerror and error.filename == str(path) else str(error)
    except ValueError as error:
        reason = str(error)
    except Exception as error:
        reason = f"the checker itself failed: {error!r}"
    return Report(Status.UNUSABLE, reason.partition("\n")[0], reason, [])


def dispatch(path: Path, args: Namespace) -> Report:
    """Each kind is imported only when it is met, which keeps a worksheet's check quick."""
    if path.suffix.lower() in CODE:
        from ..homework.code.sandbox import check_code

        return check_code(path, method=args.method, function=args.function, seconds=args.time_limit)
    if path.suffix.lower() in CURVES:
        from ..homework.curves import check_curve

        return check_curve(path, runs=args.runs, plot=args.plot)
    from ..homework import worksheets
    from .solve import read

    return worksheets.check(read(str(path)), method=args.method, reveal=args.reveal)
