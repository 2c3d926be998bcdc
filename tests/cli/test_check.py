"""The two faces of the check, `td-reference check` and `pytest --homework`, with real processes."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from td_reference.cli import main
from td_reference.homework.source.standalone import standalone

RIGHT = standalone("td_zero")
WRONG = RIGHT.replace("gamma * V[S_next]", "V[S_next]")
WORKSHEET = "method = td0\nalpha = 0.5\ngamma = 1\nepisode: A, 4\nanswer: V(A) = 2\n"


def with_line(line):
    """A td_zero whose second line is `line`."""
    return f"def td_zero(env, pi, *, alpha, gamma, episodes):\n    {line}\n"


@pytest.fixture
def write(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def write(name, text):
        Path(name).write_bytes(text if isinstance(text, bytes) else text.encode())
        return name

    return write


def test_one_bad_file_never_stops_the_rest(write, capsys):
    files = [
        write("dies.py", with_line("import os; os._exit(0)")),
        write("binary.py", b"\xff\xfe\x00"),
        "missing.py",
        write("wrong.py", WRONG),
        write("from Windows.PY", "\ufeff" + RIGHT.replace("\n", "\r\n")),
        write("sheet.txt", WORKSHEET),
    ]
    assert main(["check", *files]) == 2
    *lines, totals = capsys.readouterr().out.splitlines()
    results = ["wrong", "unusable", "unusable", "wrong", "right", "right"]
    assert [line.split()[0] for line in lines] == results
    assert all(name in line for name, line in zip(files, lines, strict=True))
    assert totals == "files=6 right=2 wrong=2 unusable=2"


@pytest.mark.slow
def test_json_and_a_pattern_that_the_shell_left(write, capsys):
    write("wrong.py", WRONG)
    assert main(["check", "--json", "*.py"]) == 1
    data = json.loads(capsys.readouterr().out)
    assert data["totals"] == {"right": 0, "wrong": 1, "unusable": 0}
    assert data["files"][0]["findings"][0]["mistakes"] == ["gamma-left-out"]


@pytest.mark.parametrize(("text", "reason"), [("", "no function"), ("x = 1\ndef f(:", "line 2")])
def test_nothing_to_check_is_status_2(write, capsys, text, reason):
    assert main(["check", write("empty.py", text)]) == 2
    assert reason in capsys.readouterr().err


def test_code_finds_its_own_modules_and_overwrites_nothing(write):
    write("helpers.py", "def save():\n    open('results.txt', 'w').close()")
    write("results.txt", "a night's work")
    text = "from helpers import save\n" + RIGHT.replace(
        "    return V\n", "    save()\n    return V\n", 1
    )
    assert main(["check", write("mine.py", text)]) == 0
    assert Path("results.txt").read_text() == "a night's work"


@pytest.mark.slow
def test_a_hang_that_python_cannot_interrupt_is_ended_from_outside(write, capsys):
    hang = write("hang.py", with_line("import threading; threading.Event().wait()"))
    assert main(["check", "--time-limit", "0.1", hang]) == 1
    assert "td_zero: wrong (line 2): it is still running" in capsys.readouterr().out


def test_a_worksheet_check_loads_no_other_checker(write):
    code = "import sys; from td_reference.cli import main; main(sys.argv[1:]); print(*sys.modules)"
    command = [sys.executable, "-c", code, "check", write("sheet.txt", WORKSHEET)]
    loaded = subprocess.run(command, capture_output=True, encoding="utf-8").stdout
    assert "homework.worksheets" in loaded
    assert "homework.code" not in loaded and "homework.curves" not in loaded


@pytest.mark.parametrize(
    ("text", "status", "outcome"),
    [
        (WRONG, 1, "= 1 failed in"),
        pytest.param(RIGHT, 0, "= 1 passed in", marks=pytest.mark.slow),
        pytest.param(with_line("pass"), 2, "= 1 skipped in", marks=pytest.mark.slow),
    ],
    ids=["wrong", "right", "not written"],
)
def test_pytest_runs_only_the_homework_even_outside_the_clone(tmp_path, text, status, outcome):
    (tmp_path / "my_td.py").write_text(text, encoding="utf-8")
    command = [sys.executable, "-m", "pytest", "--homework", tmp_path / "my_td.py"]
    run = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True)
    assert run.returncode == status
    assert outcome.encode() in run.stdout
