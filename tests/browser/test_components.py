"""The boxes and the steppers."""

import re
import subprocess
import sys

from playwright.sync_api import expect


def test_focus_lights_a_line_of_pseudocode_and_its_code(open_page):
    page = open_page("chapter/q-learning/")
    line = page.locator(".box .line", has_text="Take action A")
    expect(line).to_contain_text("R, S_next = env.step(A)")
    line.focus()
    for half in line.locator("> div").all():
        expect(half).to_have_css("background-color", "rgb(255, 241, 194)")


def test_the_copy_button_copies_a_module_that_runs_alone(open_page, tmp_path):
    page = open_page("chapter/q-learning/", permissions=["clipboard-read", "clipboard-write"])
    page.get_by_role("button", name="Copy as a module").press("Enter")
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    module = page.evaluate("navigator.clipboard.readText()")
    assert "def q_learning(" in module
    assert subprocess.check_output([sys.executable, "-I", "-S", "-c", module], cwd=tmp_path)


def test_a_stepper_goes_forward_and_back_by_keyboard(open_page):
    stepper = open_page("chapter/sarsa/").locator(".stepper")
    for _ in range(2):
        stepper.get_by_role("button", name="Next update").press("Enter")
    expect(stepper.locator(".sum")).to_contain_text("5 + 0.1 × [0 + 1 × 6 − 5] = 5.1")
    expect(stepper.locator(".changed")).to_have_text("↓ 5.1")
    expect(stepper.locator(".here")).to_contain_text("(1, 1)")
    expect(stepper.locator(".here .greedy")).to_have_text("↓ 5.1")
    expect(stepper.locator(".active")).to_contain_text("Q(S, A) ←")
    stepper.get_by_role("button", name="Back").press("Enter")
    expect(stepper.locator(".active")).to_contain_text("Choose A′")
    expect(stepper.locator(".here .entry")).to_have_text(["↑ 5", "↓ 5", "→ 5"])


def test_a_stepper_can_hide_the_next_value(open_page):
    stepper = open_page("chapter/driving-home/").locator(".stepper").first
    stepper.get_by_label("Let me try").check()
    stepper.get_by_role("button", name="Next update").click()
    expect(stepper.locator(".sum")).to_contain_text("= ?")
    expect(stepper).not_to_contain_text("40", use_inner_text=True)
    stepper.get_by_role("button", name="Show the answer").click()
    expect(stepper.locator(".changed")).to_have_text("40")


def test_the_steppers_end_on_the_slides_tables(open_page):
    page = open_page("chapter/td0/")
    tables = {
        "TD(0)": "0 0 0.625 3.625  0 0.5 0.75 8.75  0 0 0 0",
        "First-visit Monte Carlo": "0 5 8 7.25  8.5 8.5 7.25 8.75  0 0 0 0",
    }
    for method, table in tables.items():
        page.locator(".tabbed-labels").get_by_text(method).click()
        stepper = page.locator(".stepper:visible")
        stepper.get_by_role("slider").press("End")
        expect(stepper.locator(".entry")).to_have_text(table.split())


def test_the_batch_td_stepper_shows_the_sweeps(open_page):
    stepper = open_page("chapter/batch/").locator(".stepper").first
    for table in (["0", "0"], ["0", "0.75"], ["0.75", "0.75"]):
        stepper.get_by_role("button", name="Next update").click()
        expect(stepper.locator(".entry")).to_have_text(table)


def test_a_batch_with_a_loop_ends_on_the_limit_of_its_sweeps(open_page):
    stepper = open_page("chapter/batch/").locator(".stepper:visible").last
    stepper.get_by_role("slider").press("End")
    expect(stepper.locator(".sum")).to_contain_text("limit")
    top_row = stepper.locator(".cell", has_text=re.compile(r"\(0, [23]\)")).locator(".entry")
    expect(top_row).to_have_text(["10.5", "9.5"])
