from fractions import Fraction
from html.parser import HTMLParser

import pytest

from td_reference.homework.worksheets import EXAMPLES, example, solve

DESIGN = """method = q-learning
alpha = 0.1
gamma = 1/2
actions = left, right
Q(A) = 2, 2.1
Q(B) = 4, 8
episode: A, left, 1, B, right, 0
answer: Q(A, left) = ?
"""


def fractions(text):
    return [Fraction(x) for x in text.split()]


def test_an_update_is_written_as_by_hand():
    text = solve(DESIGN).text()
    assert (
        "Update 1, on A, left, 1, B\n"
        "  Q(A, left) ← Q(A, left) + α[R + γ maxₐ Q(B, a) − Q(A, left)]\n"
        "    = 2 + 0.1 × [1 + 0.5 × max(4, 8) − 2]\n"
        "  target = 5, TD error = 3\n"
        "  new value = 23/10 = 2.3  * greedy: left\n"
    ) in text
    assert "the terminal state is worth 0" in text
    assert text.endswith("Q(A, left) = 23/10 = 2.3")


def test_the_data_has_the_same_update():
    update = solve(DESIGN).data()["solutions"][0]["updates"][0]
    assert (update["state"], update["action"], update["star"]) == ("A", "left", True)
    assert update["new"] == {"exact": "23/10", "decimal": 2.3}


def test_lines_that_the_method_cannot_use_are_pointed_out():
    assert "The lines for Q play no part in TD(0)" in solve(DESIGN, method="td0").text()


@pytest.mark.parametrize(
    ("method", "values", "stars"),
    [
        ("sarsa", "5 5.1 5.7 3.3 6.2 7.9 4.9 5.01 7.1 8.2", [2, 3]),
        ("expected-sarsa", "5 5 5.95 3 5.95 7.95 4.95 4.90375 6.9 8.2", [3]),
        ("q-learning", "5 5.1 6.2 3.3 6.2 8.1 5.1 5.19 7.1 8.2", [2]),
    ],
)
def test_the_control_slides(method, values, stars):
    updates = solve(example("slides-control")).solutions[method].updates
    assert [update.new for update in updates] == fractions(values)
    assert [update.step + 1 for update in updates if update.star] == stars


def test_several_methods_stand_side_by_side():
    rows = [line.split() for line in solve(example("slides-control")).text().splitlines()]
    assert ["3", "(2,1),", "→,", "0,", "(2,2)", "5.7", "*", "5.95", "*", "6.2"] in rows


@pytest.mark.parametrize(
    ("name", "method", "states", "values"),
    [
        ("driving-home", "td0", ["leaving office", "reach car"], "40 30"),
        ("driving-home", "mc", ["leaving office", "reach car"], "43 38"),
        ("random-walk", "batch-td", "ABCDE", "1/6 2/6 3/6 4/6 5/6"),
        ("you-are-the-predictor", "batch-td", "AB", "3/4 3/4"),
        ("you-are-the-predictor", "batch-mc", "AB", "0 3/4"),
        ("slides-prediction", "td0", ["(0,2)", "(0,3)", "(1,3)"], ".625 3.625 8.75"),
        ("slides-prediction", "first-visit-mc", ["(0,2)", "(0,3)", "(1,0)"], "8 7.25 8.5"),
        ("slides-batch", "batch-td", ["(0,3)", "(0,2)", "(1,2)"], "9.5 10.5 8.75"),
        ("slides-batch", "batch-first-visit-mc", ["(1,1)", "(1,2)"], "28/3 9"),
    ],
)
def test_the_other_examples(name, method, states, values):
    table = solve(example(name)).solutions[method].table
    assert [table[S] for S in states] == fractions(values)


def test_an_unknown_example_lists_the_known_ones():
    with pytest.raises(ValueError, match=", ".join(EXAMPLES)):
        example("driving")


@pytest.mark.parametrize("name", ["<img src>", "*a*_b_", "`x`&lt", "$x$\\", "[a](b)", "~~a~~"])
def test_names_stay_text_in_a_notebook(name):
    markdown = pytest.importorskip("markdown")
    worked = solve(f"method = td0, mc\nalpha = 1\ngamma = 1\nepisode: {name}, 1\nanswer: V({name})")
    tags, texts = set(), []
    parser = HTMLParser()
    parser.handle_starttag, parser.handle_data = lambda tag, _: tags.add(tag), texts.append
    parser.feed(markdown.markdown(worked._repr_markdown_(), extensions=["tables"]))
    assert tags == {"h3", "ul", "li", "table", "thead", "tbody", "tr", "th", "td", "br"}
    assert name.replace("[a]", "(a)") in texts
    assert "$" not in worked.markdown()
