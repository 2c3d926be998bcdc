import json

import pytest

from td_reference.homework.report import Status
from td_reference.homework.worksheets import check, example

SARSA = """method = sarsa
alpha = 0.1
gamma = 1/2
actions = left, right
Q(A, left) = 2
Q(B) = 3, 8
episode: A, left, 1, B, left, 0, A, left, 3
"""  # 2.05, 2.8025 and 2.145
EXPECTED = """method = expected-sarsa
alpha = 1
gamma = 1
epsilon = 0.2
actions = left, right
Q(B) = 4, 8
episode: A, left, 0, B
episode: A, right, 1, B
"""


def marked(text, *answers, **options):
    return check(text + "".join(f"\nanswer: {answer}" for answer in answers), **options)


def verdicts(text, *answers):
    return [finding["verdict"] for finding in marked(text, *answers).findings]


def named(finding):
    return [mistake["name"] for mistake in finding["mistakes"]]


@pytest.mark.parametrize(
    ("value", "right", "wrong"),
    [
        (
            "2/3",
            ["2/3", "4/6", "0.67", ".667", "0,6667", "6.7e-1"],
            ["0.7", "0.66", "0.670", "67/100"],
        ),
        ("1/30", ["0.033", "0.0333"], ["0.03", "0.00", "0"]),
        ("0.125", ["0.125", "1/8", "0.12", "0.13", "0.1250"], ["0.1", "0.124", "-0.125"]),
        ("-100/3", ["−33.33"], ["-33.3", "-33", "33.33"]),
        ("5", ["5", "5.0", "5.000"], ["5.001", "4.99"]),
        ("0", ["0", "0.00", "-0"], ["0.001"]),
    ],
)
def test_an_answer_is_exact_or_correctly_rounded(value, right, wrong):
    text = f"method = batch-mc\ngamma = 1\nepisode: A, {value}"
    for typed in right + wrong:
        assert verdicts(text, f"V(A) = {typed}") == ["right" if typed in right else "wrong"], typed


def test_too_few_digits_is_said():
    assert "Too few digits" in marked(SARSA, "Q(B, left) = 2.8").text


def test_the_slides_mistake_is_named():
    report = marked(example("slides-control"), "Q((2,3), ↓) after 7 = 5.1", method="sarsa")
    assert "5.1 is what max gives; SARSA uses the action actually taken next" in report.text
    assert report.status == Status.WRONG


def test_several_mistakes_that_fit_are_all_given():
    [finding] = marked(SARSA.replace("3, 8", "4, 8"), "Q(A, left) after 1 = 2.3").findings
    assert named(finding) == ["old-value-not-subtracted", "gamma-left-out", "max-in-sarsa"]
    assert "Several" in finding["hint"]


def test_no_mistake_is_invented():
    findings = marked(SARSA, "Q(A, left) after 1 = 2.07", "greedy(B) = left").findings
    assert [named(finding) for finding in findings] == [[], []]
    assert "No known mistake" in findings[0]["hint"]


def test_a_mistake_made_at_one_update_only_is_found():
    [finding] = marked(SARSA, "Q(A, left) = 2.35").findings  # 2.05 + 0.1 × 3
    assert named(finding) == ["old-value-not-subtracted"]


def test_a_new_mistake_is_found_on_top_of_an_earlier_wrong_answer():
    _, second = marked(SARSA, "Q(A, left) after 1 = 2.07", "Q(B, left) = 2.907").findings
    assert named(second) == ["gamma-left-out"]  # 3 + 0.1 (2.07 − 3)


@pytest.mark.parametrize(
    ("text", "first", "second"),
    [
        (SARSA, "Q(A, left) after 1 = 2.07", "Q(B, left) = 2.8035"),
        (SARSA, "Q(A, left) after 1 = 2.07", "target 2 = 1.035"),
        (SARSA, "target 1 = 9", "error 1 = 7"),
        (SARSA, "error 1 = 7", "Q(A, left) after 1 = 2.7"),
        (SARSA, "Q(B, left) = 9.1", "greedy(B) = left"),
        (
            "method = mc\nalpha = 0.5\ngamma = 1\nepisode: A, 1, B, 2",
            "return 2 = 7",
            "return 1 = 8",
        ),
        ("method = mc\nalpha = 0.5\ngamma = 1\nepisode: A, 1, B, 2", "return 1 = 7", "V(A) = 3.5"),
        (
            "method = batch-mc\ngamma = 1\nepisode: A, 1\nepisode: A, 2",
            "return 2 = 8",
            "V(A) = 4.5",
        ),
        ("method = batch-td\ngamma = 1/2\nepisode: A, 1, B, 2", "V(B) = 7", "V(A) = 4.5"),
    ],
)
def test_a_wrong_answer_is_carried_forward(text, first, second):
    report = marked(text, first, second)
    earlier, later = report.findings
    assert (earlier["verdict"], later["verdict"]) == ("wrong", "carried-forward")
    assert later["carried_from"] == [earlier["line"]]
    assert verdicts(text, second) == ["wrong"]


def test_rounding_on_the_way_is_carried_forward():
    text = "method = td0\nalpha = 1\ngamma = 1\nepisode: B, 1/3\nepisode: A, 1/3, B"
    assert verdicts(text, "V(B) = 0.33", "V(A) = 0.663") == ["right", "carried-forward"]


def test_only_the_lines_that_matter_are_blamed():
    text = "method = td0\nalpha = 1\ngamma = 1\nepisode: C, 1\nepisode: B, 1\nepisode: A, 0, B"
    _, b, a = marked(text, "V(C) = 5", "V(B) = 7", "V(A) = 7").findings
    assert a["carried_from"] == [b["line"]]


def test_a_td_target_is_not_taken_for_a_return():
    text = "method = td0\nalpha = 1\ngamma = 1\nepisode: A, 1, B, 2, C, 4"
    assert verdicts(text, "target 2 = 2", "return 1 = 3") == ["right", "wrong"]


def test_another_convention_passes_and_is_named():
    report = marked(EXPECTED, "Q(A) = 7.2, 8.2")
    assert report.status == Status.RIGHT
    assert named(report.findings[0]) == ["exploration-excludes-greedy"]
    assert "2 by another convention" in report.summary


def test_another_convention_fails_where_the_problem_or_the_work_follows_ours():
    assert verdicts(EXPECTED + "conventions = strict", "Q(A, left) = 7.2") == ["wrong"]
    assert verdicts(EXPECTED, "Q(A) = 7.2, 8.6") == ["wrong", "right"]
    batch = "gamma = 1\nepisode: A, 2, A, 4\nmethod = "
    assert verdicts(batch + "batch-mc", "V(A) = 6") == ["convention"]
    assert verdicts(batch + "batch every-visit MC", "V(A) = 6") == ["wrong"]


def test_any_tied_action_is_greedy_unless_ties_are_ordered():
    tied = SARSA + "Q(C) = 1, 1\n"
    answers = "greedy(C) = left", "greedy(C) = right", "greedy(C) = left or right"
    assert verdicts(tied, *answers) == ["right"] * 3
    assert verdicts(tied + "ties = right", *answers) == ["wrong", "right", "wrong"]


def test_an_open_answer_does_not_pass():
    report = marked(SARSA, "Q(A, left) = 2.145", "Q(B, left) = ?")
    assert (report.status, report.summary) == (Status.WRONG, "1 of 2 right, 1 not answered")


def test_the_answer_is_given_away_only_when_asked():
    answers = "Q(A, left) after 1 = 2.3", "Q(B, left) = 2.815", "Q(A, left) = ?", "target 2 = 9"
    hinted = json.dumps(marked(SARSA, *answers))
    revealed = marked(SARSA, *answers, reveal=True)
    for secret in ("2.05", "41/20", "2.8025", "2.145", "1.025"):
        assert secret not in hinted
        assert secret in revealed.text
    assert revealed.findings[0]["sum"] == "2 + 0.1 × [1 + 0.5 × 3 − 2]"
    assert revealed.findings[0]["mistakes"][0]["sum"] == "2 + 0.1 × [1 + 0.5 × max(3, 8) − 2]"


def test_a_failed_check_points_out_a_fragment():
    text = "method = td0\nalpha = 1\ngamma = 1\ninitial = 1\nepisode: A, 2, End"
    assert "stops in End is a fragment" in marked(text, "V(A) = 2").text
