"""Right solutions in many styles pass; each with one slip is caught, and the slip is named."""

import pytest
from homework.code.faults import FAULTS, RIGHT, faulty

from td_reference.homework.code.checker import check_source
from td_reference.homework.mistakes import CATALOGUE, behaviour
from td_reference.homework.report import Status

slow = pytest.mark.slow


def check(path, seed=0):
    return check_source(path.read_text("utf-8"), notebook=path.suffix == ".ipynb", seed=seed)


@pytest.mark.parametrize(
    ("path", "seeds"),
    [pytest.param(path, [0], id=path.stem) for path in RIGHT[::5]]
    + [pytest.param(path, range(20), id=f"{path.stem}, 20 seeds", marks=slow) for path in RIGHT],
)
def test_right_solution_passes(path, seeds):
    for seed in seeds:
        report = check(path, seed)
        assert report.status == Status.RIGHT, f"seed {seed}: {report.text}"


@pytest.mark.parametrize(
    "fault",
    [
        pytest.param(fault, id=f"{fault[0]} in {fault[1]}", marks=[slow] if i % 20 else [])
        for i, fault in enumerate(FAULTS)
    ],
)
def test_slip_is_caught_and_named(fault):
    name, file, *edits = fault
    report = check_source(faulty(file, *edits), notebook=file.endswith(".ipynb"))
    assert report.status == Status.WRONG, report.text
    assert {m for finding in report.findings for m in finding["mistakes"]} == {name}, report.text
    assert f".md#{name}" in report.text


def test_every_mistake_has_a_wrong_solution():
    mistakes = [m.name for m in (*CATALOGUE.values(), *behaviour.MISTAKES) if not m.convention]
    assert set(mistakes) == {name for name, *_ in FAULTS}


@slow
@pytest.mark.parametrize(
    ("stem", "conventions"),
    [
        ("plain_q_learning", ["ties-to-first"]),
        ("float32_optimistic", []),
        ("mc_backward", ["backward-updates"]),
        (
            "others_only_expected_sarsa",
            ["action-before-update", "exploration-excludes-greedy", "ties-to-first"],
        ),
    ],
)
def test_conventions_are_reported_and_not_failed(stem, conventions):
    report = check(next(path for path in RIGHT if path.stem == stem))
    assert report.status == Status.RIGHT
    assert sorted(name for name in CATALOGUE if f"#{name})" in report.text) == conventions
