"""Exam-style problems. Their answers were worked out without the package; remarks show the sums."""

import re
from pathlib import Path

import pytest

from td_reference.homework.report import Status
from td_reference.homework.worksheets import check

EXAMS = sorted((Path(__file__).parent / "exams").glob("*.txt"))


@pytest.mark.parametrize("path", EXAMS, ids=lambda path: path.stem)
def test_every_answer_is_right(path):
    report = check(path.read_text(encoding="utf-8"))
    assert {finding["verdict"] for finding in report.findings} == {"right"}, report.text
    assert report.status == Status.RIGHT


@pytest.mark.parametrize("path", EXAMS, ids=lambda path: path.stem)
def test_other_numbers_are_wrong(path):
    text = path.read_text(encoding="utf-8")
    spoilt = re.sub(r"^(answer.*= -?)(?=[0-9])", r"\g<1>77", text, flags=re.M)
    changed = [finding for finding in check(spoilt).findings if "77" in finding["answer"]]
    assert changed
    assert {finding["verdict"] for finding in changed} <= {"wrong", "carried-forward"}


def test_there_are_a_dozen():
    assert len(EXAMS) >= 12
