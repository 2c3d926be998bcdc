"""What the report says, and when the checker holds back its verdict."""

import inspect
import json

import pytest
from homework.code.faults import BEST, OURS, UPDATE, Q, faulty
from hypothesis import given, settings
from hypothesis import strategies as st

import td_reference
from td_reference.homework.code.checker import check_source
from td_reference.homework.code.findings import ADAPTER
from td_reference.homework.code.shapes import method_named
from td_reference.homework.report import Status
from td_reference.homework.source.standalone import standalone
from td_reference.homework.source.starter import EXERCISES, starter

STEP = "            best ="


def only_finding(text, **options):
    [finding] = check_source(text, **options).findings
    return finding


@pytest.mark.slow
@pytest.mark.parametrize("name", EXERCISES)
def test_the_reference_passes_its_own_check(name):
    assert only_finding(standalone(name))["verdict"] == "right"


def test_first_wrong_update_on_the_slides_episode():
    """On the slides, step 3 gives 5.7 by SARSA and 6.2 by Q-learning."""
    text = standalone("sarsa").replace("Q[S_next][A_next] -", "max(Q[S_next].values()) -")
    detail = only_finding(text)["detail"]
    assert "episode 1, step 3" in detail
    assert "right:  Q((2, 1), right) ← 6 + 0.1 × [0 + 1 × 3 − 6] = 5.7" in detail
    assert "yours:  Q((2, 1), right) ← 6 + 0.1 × [0 + 1 × max(3, 3, 8) − 6] = 6.2" in detail


@pytest.mark.slow
@pytest.mark.parametrize(
    "edit",
    [
        (BEST, "np.min(Q[next_state])"),
        ("+= alpha *", "+= alpha * gamma *"),
        ("+= alpha *", "+= alpha / 2 *"),
        (f"Q[state, action] {UPDATE}", f"Q[next_state, action] {UPDATE}"),
        ("(reward +", "(reward * (not terminated) +"),
    ],
)
def test_an_unknown_mistake_is_shown_and_gets_no_name(edit):
    finding = only_finding(faulty(Q, *edit))
    assert (finding["verdict"], finding["mistakes"], finding["place"]) == ("wrong", [], "line 17")
    assert "right:" in finding["detail"] and "yours:" in finding["detail"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "old", "new", "message"),
    [
        ("td_zero", "range(episodes)", "range(episodes + 1)", "more episodes"),
        ("td_zero", "initial_v(env, initial)  ", "initial_v(env, 0)", "where `initial` gives 2.25"),
        ("td_zero", "\n    return V\n", "\n", "should return its table"),
        ("td_zero", "+= alpha *", "+= float('nan') *", "nan"),
        ("expected_sarsa", "target or policy", "policy", "differs from the reference"),
        ("expected_sarsa", "+= alpha *", "+= alpha * gamma *", "differs from the reference"),
    ],
)
def test_our_signatures_are_held_to_their_word(name, old, new, message):
    finding = only_finding(standalone(name).replace(old, new, 1))
    assert finding["verdict"] == "wrong"
    assert message in finding["message"]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("while True: pass", "endless loop"),
        ("1 / 0", "ZeroDivisionError"),
        ("Q[999]", "IndexError"),
        ("__import__('sys').exit(0)", "exit()"),
        ("exit()", "exit()"),
        ("input('go on?')", "keyboard"),
        ("while True: print('x' * 10_000)", "floods"),
        ("while True: env.step(0)", "after the episode has ended"),
        ("env.step(None)", "the action None"),
    ],
)
def test_an_accident_is_a_finding_at_its_line(line, message, capsys):
    text = faulty(Q, STEP, f"            {line}\n{STEP}")
    finding = only_finding(text, seconds=0.2 if "pass" in line else 3)
    assert (finding["verdict"], finding["place"]) == ("wrong", "line 16")
    assert message in finding["message"]
    assert capsys.readouterr() == ("", "")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("edits", "reason"),
    [
        (("numpy as np", "no_such_module as np"), "needs no_such_module"),
        (("num_episodes, alpha", "num_episodes, mystery, alpha"), "`mystery`"),
        (("env.observation_space.n", "env.rows * env.columns"), "one particular environment"),
        ((STEP, f"            row, column = next_state\n{STEP}"), "cannot find its table"),
        ((STEP, f"            reward = min(reward, 1)\n{STEP}"), "changes the rewards"),
        ((UPDATE, f"= round(Q[state, action] + {UPDATE[3:]}, 1)"), "rounds"),
        (
            ("space.n, env", "space.n + 1, env", "[state", "[1 + state", "[next_", "[1 + next_"),
            "rows",
        ),
    ],
)
def test_no_verdict_where_the_checker_cannot_tell(edits, reason):
    report = check_source(faulty(Q, *edits))
    assert report.status == Status.UNUSABLE
    assert reason in report.summary


def test_functions_not_written_are_listed_and_are_no_success():
    report = check_source(starter())
    assert report.status == Status.UNUSABLE
    assert [(f["function"], f["verdict"]) for f in report.findings] == [
        (name, "not written") for name in EXERCISES
    ]
    assert check_source(faulty(OURS)).summary == "3 right, 1 not written"


@pytest.mark.parametrize("name", EXERCISES)
def test_the_starter_has_the_reference_signatures(name):
    namespace = {}
    exec(starter([name]), namespace)
    ours, theirs = map(inspect.signature, (getattr(td_reference, name), namespace[name]))
    assert [(p.name, p.kind, p.default) for p in ours.parameters.values()] == [
        (p.name, p.kind, p.default) for p in theirs.parameters.values()
    ]


def test_an_option_names_the_method():
    text = faulty(Q, "q_learning(", "train(")
    with pytest.raises(ValueError, match="--method"):
        check_source(text)
    assert only_finding(text, method="Q-learning")["verdict"] == "right"
    assert only_finding(text, method="sarsa")["mistakes"] == ["max-in-sarsa"]
    text += text.replace("train(", "learn(")
    with pytest.raises(ValueError, match="--function"):
        check_source(text, method="q-learning")
    assert only_finding(text, method="q-learning", function="learn")["function"] == "learn"


def test_a_class_gets_an_adapter_that_works():
    agent = faulty("agent_with_adapter.py").partition("def q_learning")[0]
    with pytest.raises(ValueError, match="Agent is a class") as error:
        check_source(agent)
    adapter = [line[4:] for line in str(error.value).splitlines() if line.startswith("    ")]
    assert check_source(agent + "\n".join(adapter)).status == Status.RIGHT


def test_a_script_gets_the_adapter_and_is_not_run():
    with pytest.raises(ValueError, match=r"top level \(line 1\)") as error:
        check_source("while True:\n    env.step(0)")
    assert ADAPTER in str(error.value)


def test_a_notebook_names_the_cell():
    cells = ["%load_ext autoreload", faulty(Q, STEP, f"            oops\n{STEP}"), "def sarsa(:"]
    notebook = json.dumps({"cells": [{"cell_type": "code", "source": cell} for cell in cells]})
    broken, crashed = check_source(notebook, notebook=True).findings
    assert broken["message"].startswith("code cell 3, line 1: SyntaxError")
    assert crashed["place"] == "code cell 2, line 16"


@pytest.mark.parametrize(
    ("name", "method"),
    [
        ("trainQLearning", "q_learning"),
        ("sarsamax", "q_learning"),
        ("expected_SARSA_agent", "expected_sarsa"),
        ("TD0", "td_zero"),
        ("nStepTD", "n_step_td"),
        ("n_step_sarsa", None),
        ("sarsa_lambda", None),
        ("mc_control", None),
        ("std_error", ""),
    ],
)
def test_method_from_a_name(name, method):
    assert method_named(name) == method


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.text(), st.booleans())
def test_text_without_a_learner_is_refused_clearly(text, notebook):
    with pytest.raises(ValueError, match=r"line \d|no function|not a Jupyter"):
        check_source(text, notebook=notebook)
