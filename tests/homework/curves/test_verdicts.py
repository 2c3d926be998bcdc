"""Right curves pass and wrong ones fail. rates.py measures how often, on many more files."""

import csv
from functools import cache
from math import sqrt
from pathlib import Path

import pytest
from homework.curves.students import CORRECT, WRONG, Student, as_csv

from td_reference.cli import main
from td_reference.experiments import FIGURES, stored
from td_reference.homework.curves import causes, check_curve, scenarios
from td_reference.homework.mistakes import Mistake
from td_reference.homework.report import Status

ROOT = Path(__file__).parents[3]


@cache
def work(homework, student, runs):
    run = student.homework_6 if homework == 6 else student.homework_7
    return as_csv(homework, [run(seed) for seed in range(runs)])


@pytest.fixture
def check(tmp_path):
    def check(text, **options):
        (tmp_path / "curve.csv").write_text(text, encoding="utf-8")
        return check_curve(tmp_path / "curve.csv", **options)

    return check


@pytest.mark.parametrize("style", CORRECT)
@pytest.mark.parametrize("homework", [6, 7])
@pytest.mark.parametrize("runs", [1, pytest.param(10, marks=pytest.mark.slow)])
def test_correct_work_passes(check, style, homework, runs):
    assert check(work(homework, CORRECT[style], runs), runs=runs).status == Status.RIGHT


@pytest.mark.parametrize(
    "name", [pytest.param(n, marks=[pytest.mark.slow] * (WRONG[n][0] == 7)) for n in WRONG]
)
def test_a_mistake_fails_and_is_named(check, name):
    homework, student, mistake = WRONG[name]
    report = check(work(homework, student, 10), runs=10)
    assert report.status == Status.WRONG
    assert mistake in [f["mistakes"][0] for f in report.findings if f["mistakes"]]
    assert f"docs/guides/check-curves.md#{mistake}" in report.text


def test_one_run_shows_a_cliff_that_ends_the_episode(check):
    report = check(work(7, Student(cliff_ends=True), 1), runs=1)
    assert "Likely cause: a cliff that ends the episode" in report.text


def test_one_run_shows_wind_from_the_wrong_column(check):
    report = check(work(6, Student(late_wind=True), 1), runs=1)
    assert "Likely cause: wind taken from the column being entered" in report.text


def test_one_run_shows_swapped_labels(check):
    report = check(work(7, Student(swapped=("sarsa", "q_learning")), 1), runs=1)
    assert [f["mistakes"] for f in report.findings] == [["swapped-labels"], [], ["swapped-labels"]]


def independent_interim(change=lambda method, alpha, mean: mean):
    rows = list(csv.reader((ROOT / "tests/experiments/cliff-interim.csv").read_text().splitlines()))
    lines = [f"{m},{a},{change(m, float(a), float(mean))},{sd}" for m, a, mean, sd in rows[1:]]
    return "\n".join([",".join(rows[0]), *lines])


def test_the_books_50000_runs_pass(check):
    report = check(independent_interim(), runs=50_000)
    assert report.status == Status.RIGHT and "Convention" not in report.text


def test_one_stray_point_is_shown_and_no_cause_is_invented(check):
    text = independent_interim(lambda m, alpha, mean: mean + 9 * ((m, alpha) == ("sarsa", 0.5)))
    report = check(text, runs=100)
    assert [[p["x"] for p in f["outside"]] for f in report.findings] == [[0.5], [], []]
    assert "No known mistake" in report.text
    assert check(text, runs=1).status == Status.RIGHT


def test_swapped_labels_are_not_taken_for_a_convention(check):
    text = independent_interim().replace("\nsarsa", "\nQ").replace("\nq_learning", "\nSARSA")
    for runs in (1, 3, 10, 30):
        mistakes = [finding["mistakes"] for finding in check(text, runs=runs).findings]
        assert mistakes == [["swapped-labels"], [], ["swapped-labels"]]


def test_a_sum_is_told_from_a_mean(check):
    report = check(independent_interim(lambda m, alpha, mean: 100 * mean), runs=100)
    assert [finding["mistakes"] for finding in report.findings] == [["sum-for-mean"]] * 3


@pytest.mark.slow
def test_a_convention_is_reported_and_passes(check):
    report = check(work(6, Student(excludes_greedy=True), 50), runs=50)
    assert report.status == Status.RIGHT and "exploration-excludes-greedy" in report.text


@pytest.mark.parametrize("name", FIGURES)
def test_our_own_csv_passes_if_it_is_homework_and_never_otherwise(name, tmp_path):
    stored(name).write_csv(tmp_path / "ours.csv")
    expected = {"windy": 0, "cliff-interim": 0, "cliff-asymptotic": 1}.get(name, 2)
    assert main(["check", str(tmp_path / "ours.csv")]) == expected


def test_asymptotic_curves_are_told_from_interim_ones(tmp_path):
    stored("cliff-asymptotic").write_csv(tmp_path / "ours.csv")
    assert "thousands of episodes" in check_curve(tmp_path / "ours.csv").text


@pytest.mark.parametrize(
    ("name", "homework"),
    [(name, h) for name, how in scenarios.SCENARIOS.items() if how.mistake for h in how.homework],
)
def test_each_stored_mistake_fails_under_its_own_name(check, name, homework):
    kind, subject = ("steps", "four_moves") if homework == 6 else ("return", "q_learning")
    curve = zip(
        scenarios.GRIDS[kind],
        scenarios.stored_scenarios()[name][kind][subject]["mean"],
        strict=True,
    )
    heading = "episode,steps" if homework == 6 else "alpha,q_learning"
    report = check("\n".join([heading, *(f"{x},{y}" for x, y in curve)]), runs=100)
    assert f"Likely cause: {scenarios.SCENARIOS[name].mistake.cause}" in report.text


def test_the_plot_is_drawn(check, tmp_path):
    check(independent_interim(), runs=10, plot=tmp_path / "both.svg")
    assert "outside the band" in (tmp_path / "both.svg").read_text(encoding="utf-8")


def test_the_windy_reference_matches_an_independent_simulation():
    reference = scenarios.stored_scenarios()["reference"]
    curve, at = reference["steps"]["four_moves"], scenarios.GRIDS["steps"].index
    error = 4 * sqrt(1 / reference["runs"] + 1 / 5000)
    assert curve["mean"][at(170)] == pytest.approx(8222, abs=230 * error)
    assert curve["sd"][at(170)] == pytest.approx(230, rel=0.15)
    late = (curve["mean"][at(1000)] - curve["mean"][at(500)]) / 500
    assert late == pytest.approx(19.65, abs=curve["sd"][at(1000)] / 500 * error)


@pytest.mark.parametrize(
    "name",
    [pytest.param(n, marks=[pytest.mark.slow] * (n != "reference")) for n in scenarios.SCENARIOS],
)
def test_the_stored_scenario_is_not_stale(name):
    saved, advice = scenarios.stored_scenarios()[name], "run python -m td_reference.homework.curves"
    assert saved["runs"] == scenarios.SCENARIOS[name].runs, advice
    assert saved["fingerprint"] == scenarios.fingerprint(name), advice


def test_every_cause_has_its_section():
    page = (ROOT / "docs/guides/check-curves.md").read_text(encoding="utf-8")
    names = [cause.name for cause in vars(causes).values() if isinstance(cause, Mistake)]
    assert len(names) == 9 and all(f"{{#{name}}}" in page for name in names)
