"""The same curve gives the same findings, however it is saved."""

import traceback
from bisect import bisect

import numpy as np
import pandas as pd
import pytest
from homework.curves.students import ALPHAS, METHODS, Student
from hypothesis import given, settings
from hypothesis import strategies as st

from td_reference.homework.curves import check_curve
from td_reference.homework.curves.layouts import find_curves
from td_reference.homework.curves.table import read_table
from td_reference.homework.report import Status

CLIFF = pd.DataFrame(
    np.reshape(Student().homework_7(0), (19, 3)), pd.Index(ALPHAS, name="alpha"), METHODS
)
WIDE = CLIFF.reset_index()
LONG = WIDE.melt("alpha", var_name="method", value_name="mean return")
TITLED = CLIFF.set_axis(["Sarsa", "Expected Sarsa", "Q-learning"], axis=1).rename_axis(
    "Step size α"
)
ENDS = np.array(Student().homework_6(0))
LENGTHS = np.diff(ENDS, prepend=0)
FINISHED = [bisect(ENDS, step) for step in range(1, ENDS[-1] + 1)]
EPISODES = range(1, 201)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "curve.csv"


def read(path):
    return find_curves(read_table(path))


def saved(index=False, **columns):
    return lambda path: pd.DataFrame(columns).to_csv(path, index=index)


CLIFF_FILES = {
    "wide": CLIFF.to_csv,
    "with an index": WIDE.to_csv,
    "alpha as an unnamed index": CLIFF.rename_axis(None).to_csv,
    "long": LONG.to_csv,
    "long, with more columns": LONG.assign(std=3.0, epsilon=0.1, episodes=100).to_csv,
    "a row for each method": CLIFF.T.to_csv,
    "semicolons and decimal commas": lambda p: TITLED.to_csv(
        p, sep=";", decimal=",", encoding="utf-8-sig"
    ),
    "quoted decimal commas": lambda p: TITLED.to_csv(p, decimal=","),
    "tabs": lambda p: TITLED.to_csv(p, sep="\t"),
    "titles and blank lines": lambda p: p.write_text(
        f"Homework 7,,,\n\n{CLIFF.to_csv()},,,\nBy me\n"
    ),
    "camel case": CLIFF.set_axis(["meanSarsa", "meanESarsa", "meanQ"], axis=1).to_csv,
    "float32": WIDE.astype({"alpha": "float32"}).astype("float64").to_csv,
    "asymptotic beside interim": CLIFF.add_suffix("_interim").assign(sarsa_asymptotic=-22.0).to_csv,
    "savetxt with a header": lambda p: np.savetxt(p, WIDE, delimiter=",", header=",".join(WIDE)),
    "savetxt": lambda p: np.savetxt(p, WIDE),
    "savetxt in rows": lambda p: np.savetxt(p, WIDE.T, delimiter=","),
    "savetxt without alphas": lambda p: np.savetxt(p, CLIFF.T, delimiter=","),
    "pandas without names": pd.DataFrame(WIDE.to_numpy()).to_csv,
}


@pytest.mark.parametrize("layout", CLIFF_FILES)
def test_homework_7(layout, path):
    CLIFF_FILES[layout](path)
    expected = [list(zip(ALPHAS, CLIFF[method], strict=True)) for method in METHODS]
    assert [curve.points for curve in read(path)] == expected
    report = check_curve(path, runs=1)
    assert [(f["curve"], f["outside"]) for f in report.findings] == [(m, []) for m in METHODS]


WINDY_FILES = {
    "running total": saved(episode=EPISODES, steps=ENDS),
    "steps first, with an index": saved(True, time_step=ENDS, episodes=EPISODES),
    "lengths": saved(episode=EPISODES, steps=LENGTHS),
    "lengths from episode 0": saved(Episode=range(200), episode_length=LENGTHS),
    "returns": saved(episode=EPISODES, reward=-LENGTHS),
    "all three": saved(episode=EPISODES, steps=LENGTHS, total=ENDS, reward=-LENGTHS, alpha=0.5),
    "episodes by each step": saved(step=range(1, len(FINISHED) + 1), episode=FINISHED),
    "the episode under way": lambda p: np.savetxt(p, np.add(FINISHED, 1), fmt="%d"),
    "a series": pd.Series(LENGTHS).to_csv,
    "one column": lambda p: np.savetxt(p, LENGTHS),
    "one row": lambda p: np.savetxt(p, [ENDS], delimiter=",", fmt="%d"),
    "two columns": lambda p: np.savetxt(p, np.c_[ENDS, EPISODES], delimiter=","),
    "thousands separators": saved(episode=EPISODES, steps=[f"{t:,.1f}" for t in ENDS]),
}


@pytest.mark.parametrize("layout", WINDY_FILES)
def test_homework_6_by_episode(layout, path):
    WINDY_FILES[layout](path)
    assert read(path)[0][1:4] == ("steps", "four_moves", list(zip(EPISODES, ENDS, strict=True)))
    assert check_curve(path, runs=1).status == Status.RIGHT


@pytest.mark.parametrize(
    "save",
    [
        saved(True, episodes=FINISHED[99:8000:100], steps=range(100, 8001, 100)),
        saved(
            True, steps=[2000, 5000, 8000], episodes=[FINISHED[t - 1] for t in (2000, 5000, 8000)]
        ),
    ],
)
def test_homework_6_by_time_step(save, path):
    save(path)
    [curve] = read(path)
    assert (curve.kind, curve.points[-1]) == ("episodes", (8000, FINISHED[7999]))
    assert check_curve(path, runs=1).status == Status.RIGHT


@pytest.mark.parametrize(
    "save",
    [
        saved(episode=EPISODES, run_0=LENGTHS - 1, run_1=LENGTHS + 1),
        saved(seed=[0] * 200 + [1] * 200, episode=[*EPISODES] * 2, steps=[*ENDS - 1, *ENDS + 1]),
    ],
)
def test_separate_runs_are_averaged_and_counted(save, path):
    save(path)
    [curve] = read(path)
    assert (curve.runs, curve.points[-1]) == (2, (200, ENDS[-1]))
    assert "2 runs" in check_curve(path).summary
    with pytest.raises(ValueError, match="holds 2 separate runs, not 9"):
        check_curve(path, runs=9)


@pytest.mark.parametrize("rows", [[8], [0, 8, 18], [18]])
@pytest.mark.parametrize("on_its_side", [False, True])
def test_some_methods_at_some_alphas(rows, on_its_side, path):
    some = CLIFF.iloc[rows, [0, 2]]
    (some.T if on_its_side else some).to_csv(path)
    findings = check_curve(path, runs=1).findings
    assert [(f["curve"], f["points"]) for f in findings] == [(m, len(rows)) for m in some]


def test_unnamed_curves_in_any_order_are_no_mistake(path):
    np.savetxt(path, WIDE.iloc[:, [0, 3, 1, 2]])
    report = check_curve(path, runs=1)
    assert [finding["curve"] for finding in report.findings] == [METHODS[i] for i in (2, 0, 1)]
    assert "taken for the method" in report.text


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no rows of numbers"),
        ("alpha,sarsa\n", "no rows of numbers"),
        ("alpha,sarsa\n0.1,-139\n0.2,oops\n", "'oops' on line 3"),
        ("alpha,sarsa\n0.1,-139\n0.2,-1e999\n", "'-1e999' on line 3"),
        ("alpha,sarsa,q\n0.1,-139,nan\n0.2,-99,nan\n", "'nan' on line 2"),
        ("alpha,sarsa\n0.1,-139 ± 2\n", "'-139 ± 2' on line 2"),
        ("alpha,sarsa\n0.1,139\n", "negative on the cliff"),
        ("alpha,sarsa\n0.33,-80\n", "no point at α"),
        ("alpha,sarsa,sarsa\n0.1,-139,-134\n", "two columns are called 'sarsa'"),
        ("alpha,sarsa,exp,sarsa_2\n0.1,-139,-134,-120\n", "both read as the curve for SARSA"),
        ("alpha,sarsa\n0.1,-139\n0.1,-140\n", "add a column called run"),
        ("alpha,a,b,c,d\n0.1,-1,-2,-3,-4\n", "cannot tell the methods"),
        ("episode;steps\n10;2,218\n20;3,001\n", "decimals or thousands"),
        ("episode,steps\n10,99\n20,60\n30,70\n", "neither a running total"),
        ("alpha,sarsa\n0.1,-139\n", "add --runs N"),
        ("alpha,sarsa\n0.1,-139\n".encode("utf-16"), "not UTF-8"),
    ],
)
def test_an_unusable_file_says_why(text, message, path):
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    with pytest.raises(ValueError, match=message):
        check_curve(path, runs=None if "--runs" in message else 1)


def test_empty_cells_are_not_passed_over_in_silence(path):
    CLIFF.assign(q_learning=None).to_csv(path)
    assert "the empty cells under 'q_learning' (19 of 19)" in check_curve(path, runs=1).text


def test_a_huge_file_is_refused(path):
    with path.open("wb") as file:
        file.truncate(5_000_001)
    with pytest.raises(ValueError, match="over 5 MB"):
        check_curve(path, runs=1)


CELLS = st.sampled_from(
    ["alpha", "sarsa", "episode", "steps", "run", "runs", "", "nan", '"', "0", "1", "2", "10", "20",
     "0.1", "0,5", "-70", "-139.3", "2200", "3000", "1.2.3"]
)  # fmt: skip


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.lists(st.lists(CELLS, max_size=4), max_size=5), st.sampled_from(",; \t"))
def test_any_table_gives_a_report_or_a_clear_error(tmp_path_factory, rows, delimiter):
    path = tmp_path_factory.getbasetemp() / "any.csv"
    path.write_text("\n".join(map(delimiter.join, rows)))
    try:
        assert check_curve(path, runs=1).findings
    except ValueError as error:
        assert raised_by_us(error)


def raised_by_us(error):
    return traceback.extract_tb(error.__traceback__)[-1].line.startswith("raise ValueError(")
