import json
import subprocess
import sys

import pytest

from td_reference.cli import main
from td_reference.homework.worksheets import EXAMPLES


def run(capsys, *arguments):
    status = main(["solve", *map(str, arguments)])
    return status, *capsys.readouterr()


@pytest.mark.parametrize("name", EXAMPLES)
def test_an_example_saved_by_a_windows_editor_solves_like_the_built_in_one(name, tmp_path, capsys):
    _, worksheet, _ = run(capsys, name, "--format", "worksheet")
    path = tmp_path / "mine.txt"
    path.write_text(worksheet, encoding="utf-8-sig", newline="\r\n")
    assert run(capsys, path) == (0, run(capsys, name)[1], "")


def test_the_method_and_the_format_can_be_chosen(capsys):
    _, out, _ = run(capsys, "you-are-the-predictor", "--method", "Batch MC", "--format", "json")
    [solution] = json.loads(out)["solutions"]
    assert [entry["exact"] for entry in solution["table"]] == ["0", "3/4"]
    assert "| A | 3/4 = 0.75 |" in run(capsys, "you-are-the-predictor", "--format", "markdown")[1]


def test_with_no_file_it_lists_the_examples(capsys):
    assert "slides-control" in run(capsys)[1]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (None, "neither a file nor an example"),
        (b"\xff\xfea\0", "not UTF-8"),
        (b"gama = 1", "line 1"),
    ],
)
def test_unusable_input_exits_2(content, message, tmp_path, capsys):
    path = tmp_path / "sheet.txt"
    if content:
        path.write_bytes(content)
    status, out, err = run(capsys, path)
    assert (status, out) == (2, "")
    assert message in err


def test_it_reads_standard_input():
    command = [sys.executable, "-m", "td_reference", "solve", "-"]
    text = "method = batch-mc\nγ = 1\nepisode: A, 1/3"
    result = subprocess.run(command, input=text, capture_output=True, encoding="utf-8", check=True)
    assert "1/3 ≈ 0.333333" in result.stdout
