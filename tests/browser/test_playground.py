"""The real package in Pyodide, which is served from its npm copy at its public address."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

PYODIDE = Path(__file__).parent / "node_modules/pyodide"
ADDRESS = "https://cdn.jsdelivr.net/pyodide/v314.0.8/full/*"
TYPES = {".mjs": "text/javascript", ".wasm": "application/wasm"}
SLOW = {"timeout": 120_000}

TD_ZERO = """
from td_reference import TERMINAL

def td_zero(env, pi, *, alpha, gamma, episodes, initial=0):
    from td_reference.algorithms.tables import initial_v
    V = initial_v(env, initial)
    for _ in range(episodes):
        S = env.reset()
        while S != TERMINAL and not env.truncated:
            R, S_next = env.step(pi(S))
            V[S] += alpha * (R + gamma * V[S_next] - V[S])
            S = S_next
    return V
"""


def serve_pyodide(route):
    file = PYODIDE / route.request.url.rpartition("/")[2]
    content_type = TYPES.get(file.suffix, "application/octet-stream")
    route.fulfill(
        path=file, content_type=content_type, headers={"Access-Control-Allow-Origin": "*"}
    )


@pytest.fixture
def page(open_page):
    page = open_page("playground/")
    page.context.route(ADDRESS, serve_pyodide)
    return page


def press(form, button):
    form.get_by_role("button", name=button, exact=True).click()
    expect(form.get_by_role("status")).to_have_text("Done.", **SLOW)
    return form.locator("pre")


def test_a_worksheet_is_solved_and_checked(page):
    form = page.locator("#worksheet-form")
    expect(press(form, "Solve")).to_contain_text("1 + 0.1 × [1 + 0.5 × 4 − 1]")
    expect(press(form, "Check")).to_contain_text("1.6 is what max gives")
    assert form.get_by_role("link").get_attribute("href").endswith("/td/mistakes/#max-in-sarsa")
    form.get_by_role("textbox").fill("method = td0\nalpah = 0.1")
    expect(press(form, "Solve")).to_contain_text("line 2")
    assert page.problems == []


def test_what_a_reader_types_stays_text_and_survives_a_reload(page):
    form, tag = page.locator("#worksheet-form"), "<b>bold</b>"
    form.get_by_role("textbox").fill(f"method = {tag}")
    expect(press(form, "Solve")).to_contain_text(tag)
    expect(form.locator("pre b")).to_have_count(0)
    page.reload()
    expect(form.get_by_role("textbox")).to_have_value(f"method = {tag}")
    page.once("dialog", lambda dialog: dialog.dismiss())
    form.get_by_role("button", name="Load").click()
    expect(form.get_by_role("textbox")).to_have_value(f"method = {tag}")


def test_a_function_is_checked_and_stop_ends_an_endless_loop(page):
    form = page.locator("#code-form")
    form.get_by_role("textbox").fill(TD_ZERO.replace("gamma * ", ""))
    expect(press(form, "Check my code")).to_contain_text("gamma-left-out")
    form.get_by_role("textbox").fill(
        TD_ZERO.replace("    V = i", "    sum(iter(int, 1))\n    V = i")
    )
    form.get_by_role("button", name="Check my code").click()
    form.get_by_role("button", name="Stop").click()
    expect(form.get_by_role("status")).to_have_text("Stopped.")
    form.get_by_role("textbox").fill(TD_ZERO)
    expect(press(form, "Check my code")).to_have_text("td_zero: right")


def test_the_picture_follows_the_controls(page):
    form = page.locator("#learn-form")
    form.get_by_label("Method").select_option("Q-learning")
    form.get_by_label("α").fill("1")
    expect(press(form, "Learn")).to_contain_text("takes 13 steps")
    expect(form.locator(".route").last).to_have_text("↑−13")
    form.get_by_label("Grid").select_option("Windy")
    expect(form.locator("pre")).to_contain_text("takes 15 steps", **SLOW)


def test_a_failed_load_says_why(open_page):
    form = open_page("playground/").locator("#worksheet-form")
    form.get_by_role("button", name="Solve").click()
    expect(form.get_by_role("status")).to_contain_text("Python did not load from cdn.jsdelivr.net")
