"""Every snippet in the docs runs, and prints what the page says it prints.

A page's fences run in order, in one folder. A fence with a title is saved as that file. `python`
is executed, `pycon` is a doctest, and in `console` each `$ td-reference` line is run and compared
with the lines below it. `sh` is for installs and long runs, and is left alone.
"""

import doctest
import io
import re
import shlex
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from textwrap import dedent

import pytest

from td_reference.cli import main

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]
FENCE = re.compile(r"^( *)(`{3,})(\w*)([^\n]*)\n(.*?)^\1\2$", re.MULTILINE | re.DOTALL)
FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE


def run_pycon(code, variables):
    test = doctest.DocTestParser().get_doctest(code, variables, "snippet", None, 0)
    report = io.StringIO()
    result = doctest.DocTestRunner(optionflags=FLAGS).run(test, out=report.write, clear_globs=False)
    assert result.attempted and not result.failed, report.getvalue()
    variables.update(test.globs)


def run_console(code):
    for session in re.split(r"^\$ ", code, flags=re.MULTILINE)[1:]:
        line, _, expected = session.partition("\n")
        command, _, file = line.partition(" > ")
        program, *arguments = shlex.split(command, comments=True)
        assert program == "td-reference"
        output = io.StringIO()
        with redirect_stdout(output), redirect_stderr(output):
            status = main(arguments)
        if file:
            assert status == 0, output.getvalue()
            Path(file.split()[0]).write_text(output.getvalue(), encoding="utf-8")
        else:
            matches = doctest.OutputChecker().check_output(expected, output.getvalue(), FLAGS)
            assert matches, f"$ {line}\n{output.getvalue()}"


def has_snippets(page):
    return re.search("```(python|pycon|console)", page.read_text(encoding="utf-8"))


@pytest.mark.parametrize("page", [*filter(has_snippets, PAGES)], ids=lambda page: page.stem)
def test_snippets(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    variables = {"__name__": "__main__"}
    for _, _, language, options, code in FENCE.findall(page.read_text(encoding="utf-8")):
        code = dedent(code)
        if title := re.search(r'title="(.+?)"', options):
            Path(title[1]).write_text(code, encoding="utf-8")
        elif language == "python":
            exec(code, variables)
        elif language == "pycon":
            run_pycon(code, variables)
        elif language == "console":
            run_console(code)
        else:
            assert language in ("sh", "text", "json", "markdown", "csv"), "an unknown kind of fence"
