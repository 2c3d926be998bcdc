"""What must hold on every page."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

DOCS = Path(__file__).parents[2] / "docs"
AXE = Path(__file__).parent / "node_modules/axe-core/axe.min.js"
PAGES = [
    f"{page.relative_to(DOCS).with_suffix('').as_posix()}/".replace("index/", "")
    for page in sorted(DOCS.rglob("*.md"))
]
PROSE = """() => {
  const article = document.querySelector("article").cloneNode(true);
  article.querySelectorAll("code, script, textarea").forEach((code) => code.remove());
  return article.textContent;
}"""


@pytest.mark.parametrize(("width", "scheme"), [(375, "light"), (1440, "dark")])
@pytest.mark.parametrize("path", PAGES)
def test_page(open_page, path, width, scheme):
    page = open_page(path, width, color_scheme=scheme)
    page.evaluate("document.querySelectorAll('article details').forEach((d) => (d.open = true))")
    page.add_script_tag(path=AXE)
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    assert not re.findall(r"\\[a-zA-Z(\[]+|\$|\{\{", page.evaluate(PROSE))
    serious = [
        (violation["id"], [node["html"][:120] for node in violation["nodes"][:3]])
        for violation in page.evaluate("axe.run({resultTypes: ['violations']})")["violations"]
        if violation["impact"] in ("serious", "critical")
    ]
    assert serious == []
    assert page.problems == []


def test_every_link_leads_to_a_page_and_its_anchor(open_page, site):
    page, links, targets = open_page(""), set(), set()
    for path in PAGES:
        page.goto(site + path)
        links |= {*page.evaluate("[...document.links].map((a) => a.href)")}
        ids = page.evaluate("[...document.querySelectorAll('[id]')].map((e) => e.id)")
        targets |= {site + path, *(f"{site}{path}#{anchor}" for anchor in ids)}
    inside = {link for link in links if link.startswith("http://127.0.0.1")}
    assert len(inside) > len(PAGES)
    for link in inside - targets:  # all that may be left are plain files
        assert "#" not in link and page.request.get(link).ok, link


def test_search_finds_a_chapter(open_page):
    page = open_page("")
    page.get_by_role("textbox", name="Search").press_sequentially("maximization bias")
    expect(page.locator(".md-search-result__link[href*='double-q']").first).to_be_visible()


def test_the_text_reads_without_javascript(open_page):
    page = open_page("chapter/sarsa/", java_script_enabled=False)
    for part in ("math", ".box .line", ".plot svg", ".stepper .cell"):
        expect(page.locator(part).first).to_be_visible()
    expect(page.get_by_role("button", name="Next line")).to_be_hidden()
    page.get_by_text("Every update of SARSA").click()
    expect(page.get_by_role("cell", name="5.01", exact=True)).to_be_visible()


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_the_summary_prints_on_one_page(open_page, paper):
    margin = dict.fromkeys(["top", "right", "bottom", "left"], "1cm")
    pdf = open_page("chapter/summary/").pdf(format=paper, margin=margin)
    assert len(re.findall(rb"/Type /Page\b", pdf)) == 1
