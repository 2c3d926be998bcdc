import csv
import os
import signal
import subprocess
import sys
from xml.etree import ElementTree

import pytest

from td_reference.cli import main
from td_reference.experiments import FIGURES, batch, plotting, stored


def figure(*arguments):
    return main(["figure", *map(str, arguments)])


def test_with_no_name_it_lists_the_figures(capsys):
    assert figure() == 0
    assert [line.split()[0] for line in capsys.readouterr().out.splitlines()] == list(FIGURES)


def test_jobs_change_nothing_and_python_agrees(tmp_path, capsys):
    for jobs in (1, 2):
        assert (
            figure("batch", "--runs", 4, "--seed", 3, "--jobs", jobs, "--csv", tmp_path / str(jobs))
            == 0
        )
        assert capsys.readouterr() == (f"{batch(4, seed=3)}\n", "")
    assert (tmp_path / "1").read_text() == (tmp_path / "2").read_text()


def test_the_interim_csv(tmp_path):
    figure("cliff-interim", "--stored", "--csv", tmp_path / "out.csv")
    heading, *rows = csv.reader((tmp_path / "out.csv").read_text().splitlines())
    assert ",".join(heading) == (
        "alpha,sarsa,expected_sarsa,q_learning,sarsa_se,expected_sarsa_se,q_learning_se,runs"
    )
    assert [float(row[3]) for row in rows] == stored("cliff-interim")["q_learning"].mean


@pytest.mark.slow
def test_pictures_are_svg_or_png(tmp_path):
    assert figure("random-walk-values", "--jobs", 1, "--plot", tmp_path / "a.PNG") == 0
    assert (tmp_path / "a.PNG").read_bytes().startswith(b"\x89PNG")
    assert figure("windy", "--stored", "--plot", tmp_path / "a.svg") == 0
    assert ElementTree.parse(tmp_path / "a.svg").getroot().tag.endswith("svg")


@pytest.mark.parametrize("name", FIGURES)
def test_every_curve_is_drawn_on_labelled_axes(name):
    result = stored(name)
    axes = plotting.draw(result).axes
    assert axes[len(result.panels) - 1].get_xlabel()
    for ax, panel in zip(axes, result.panels, strict=False):
        assert ax.get_ylabel()
        drawn = [list(line.get_ydata()) for line in ax.lines]
        assert all(curve.mean in drawn for curve in panel.curves)
        assert len(ax.collections) == sum(c.style not in ("exact", "arrows") for c in panel.curves)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("clif", "The figures are driving-home"),
        ("cliff --runs 0", "runs must be"),
        ("cliff --jobs 0", "jobs must be"),
        ("cliff --episodes 5", "only for cliff-asymptotic and cliff-bonus"),
        ("cliff-bonus --episodes 5", "100 or more"),
        ("cliff --stored --runs 5", "takes no --runs"),
        ("cliff --runs 999999999 --plot a.jpg", ".svg or .png"),
        ("cliff --runs 999999999 --csv missing/a.csv", "cannot write"),
        ("cliff --runs 999999999 --csv .", "cannot write"),
        ("cliff --runs 999999999 --csv a.svg --plot a.svg", "a file of their own"),
    ],
)
def test_a_bad_command_is_refused_before_the_work(
    arguments, message, capsys, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    assert figure(*arguments.split()) == 2
    assert message in capsys.readouterr().err
    assert not list(tmp_path.iterdir())


def test_missing_matplotlib_is_reported_before_the_work(monkeypatch, capsys, tmp_path):
    monkeypatch.setitem(sys.modules, "matplotlib", None)
    assert figure("cliff", "--runs", 10**9, "--plot", tmp_path / "a.png") == 2
    assert "pip install matplotlib" in capsys.readouterr().err


def test_the_experiments_import_without_processes_or_matplotlib():
    code = "import sys, td_reference.experiments; print({'multiprocessing', 'matplotlib'} & {*sys.modules})"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


@pytest.mark.slow
@pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")
def test_a_terminal_shows_progress_and_ctrl_c_stops_every_process():
    screen, terminal = os.openpty()
    command = [sys.executable, "-m", "td_reference", "figure", "cliff-interim", "--runs", "50000"]
    with subprocess.Popen(command, stderr=terminal, start_new_session=True) as process:
        os.close(terminal)
        shown = os.read(screen, 4096)
        os.killpg(process.pid, signal.SIGINT)
        assert process.wait(timeout=30) == 130
    while b"stopped" not in shown:
        shown += os.read(screen, 4096)
    os.close(screen)
    assert b"% done" in shown and b"left" in shown and b"Traceback" not in shown
    with pytest.raises(ProcessLookupError):
        os.killpg(process.pid, 0)
