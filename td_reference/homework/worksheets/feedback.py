"""What `check` says about a worksheet's answers."""

from collections import Counter
from typing import Any

from ..mistakes import CATALOGUE
from ..report import Report, Status
from ..solver import METHODS
from ..solver.writing import fraction_and_decimal
from .lines import WorksheetError
from .marking import Mark, mark, rounds_to
from .notes import cautions
from .sheet import Sheet
from .study import Study
from .words import Typed, listed, quoted, spelling

VERDICTS = {
    "right": "right",
    "convention": "right by another convention",
    "carried-forward": "carried forward",
    "wrong": "wrong",
    "unanswered": "not answered",
}


def check(text: str, *, method: str | None = None, reveal: bool = False) -> Report:
    """Mark the `answer:` lines of a worksheet, and name the mistake behind each wrong one.

    Args:
        text: The worksheet.
        method: A method to use in place of the worksheet's own.
        reveal: Give the right answers and the sums too. Without it, the report only hints.

    Raises:
        ValueError: The worksheet cannot be used, or has no answers. The message gives the line.
    """
    study = Study(text, method)
    questions = study.questions()
    if all(q.given is None for asked in questions.values() for q in asked.values()):
        raise WorksheetError(
            'there is nothing to check. Give your answers in lines such as "answer: V(A) = 0.5"'
        )
    numbered: dict[int, Mark] = {}
    for name, asked in questions.items():
        numbered |= mark(study.solution(name), asked, ruled_out(study.sheet))
    marks = [numbered[i] for i in sorted(numbered)]
    findings = [finding(one, reveal) for one in marks]
    passed = all(one.verdict in ("right", "convention") for one in marks)
    lines = [line for one in findings for line in finding_lines(one, len(questions) > 1)]
    notes = [note for name in questions for note in cautions(study.sheet, study.solution(name))]
    if not passed:
        lines += ["", *dict.fromkeys(notes)] if notes else []
    lines += ["", summary(marks)]
    if not (passed or reveal):
        lines.append("To see the right answers, add --reveal.")
    status = Status.RIGHT if passed else Status.WRONG
    return Report(status, summary(marks), "\n".join(lines), findings)


def ruled_out(sheet: Sheet) -> set[str]:
    """The conventions that the problem states the opposite of. An open tie never fails an answer."""
    if sheet.settings.get("conventions"):
        return set(CATALOGUE)
    methods = spelling("".join(line.value for line in sheet.lines if line.key == "method"))
    return {"ties-to-first", "batch-first-visits"} if "every" in methods else {"ties-to-first"}


def summary(marks: list[Mark]) -> str:
    counts = Counter(one.verdict for one in marks)
    others = [
        f"{counts[verdict]} {VERDICTS[verdict]}"
        for verdict in list(VERDICTS)[2:]
        if counts[verdict]
    ]
    right = f"{counts['right'] + counts['convention']} of {len(marks)} right"
    if counts["convention"]:
        right += f" ({counts['convention']} by another convention)"
    return ", ".join([right, *others])


def finding(one: Mark, reveal: bool) -> dict[str, Any]:
    mistakes = [
        {"name": name, "explanation": explanation(one, name), "link": CATALOGUE[name].link}
        | ({"sum": found.sum} if reveal else {})
        for name, found in one.fits.items()
    ]
    result = {
        "line": one.question.line,
        "method": one.method,
        "question": one.question.label,
        "answer": quoted(one.question.text)[1:-1],
        "verdict": one.verdict,
        "hint": hint(one),
        "mistakes": mistakes,
        "carried_from": one.carried_from,
    }
    if reveal:
        result |= {"expected": right_answer(one.right.value), "sum": one.right.sum}
    return result


def right_answer(value: Any) -> str:
    """With its sign: "= 23/10 = 2.3", or "= left or right"."""
    return f"= {' or '.join(value)}" if isinstance(value, list) else fraction_and_decimal(value)


def explanation(one: Mark, name: str) -> str:
    mistake = CATALOGUE[name]
    return f"{quoted(one.question.text)[1:-1]} is what {mistake.cause} gives; {mistake.advice}."


def hint(one: Mark) -> str:
    """Nothing here gives away a right value."""
    given = one.question.given
    if one.verdict == "carried-forward":
        lines = f"{'line' if len(one.carried_from) == 1 else 'lines'} {listed(one.carried_from)}"
        return f"This follows correctly from the wrong or rounded value on {lines}."
    if one.verdict != "wrong":
        return ""
    hints = []
    if isinstance(given, Typed) and (given.decimals or 0) > 0 and rounds_to(one.right.value, given):
        hints.append(
            "Too few digits: give the exact value, or at least two decimals and two significant "
            "digits."
        )
    if len(one.fits) > 1:
        hints.append("Several mistakes give this value, so it could be any of these.")
    if hints or one.fits:
        return " ".join(hints)
    if not one.searched:
        return "This worksheet is too long to search for the mistake."
    if one.question.kind == "greedy":
        return "The greedy action has the largest value in its state, at the time asked about."
    return "No known mistake gives this value. Check the arithmetic, and do not round on the way."


def finding_lines(found: dict[str, Any], name_method: bool) -> list[str]:
    whose = f" ({METHODS[found['method']]})" if name_method else ""
    answer = f"{found['question']} = {found['answer'] or '?'}"
    details = [found["hint"]]
    for mistake in found["mistakes"]:
        details += [mistake["explanation"], f"See {mistake['link']}"]
        details += [f"That sum:  {mistake['sum']}"] if mistake.get("sum") else []
    if "expected" in found and found["verdict"] != "right":
        working = f"= {found['sum']} " if found["sum"] else ""
        details.append(f"Answer:    {found['question']} {working}{found['expected']}")
    head = f"line {found['line']}{whose}: {answer}: {VERDICTS[found['verdict']]}"
    return [head, *(f"    {detail}" for detail in details if detail)]
