"""`pytest --homework FILE`: the checks of `td-reference check FILE`, one test for each function.

Only pytest imports this module.
"""

from pathlib import Path
from typing import Any

import pytest

STATUS = pytest.StashKey[int]()
REMARKS = pytest.StashKey[list[str]]()


def pytest_addoption(parser: pytest.Parser) -> None:
    add = parser.getgroup("homework", "checking TD homework (this runs the file)").addoption
    add("--homework", metavar="FILE", action="append", help="check only this .py or .ipynb file")
    add("--homework-method", metavar="METHOD", help="the method, where a name does not say")
    add("--homework-function", metavar="NAME", help="the one function to check")


class Check(pytest.Item):
    finding: Any

    def runtest(self) -> None:
        if self.finding.notes or self.finding.verdict == "not written":
            self.config.stash.setdefault(REMARKS, []).append(self.finding.text)
        if self.finding.verdict == "not written":
            pytest.skip(self.finding.headline)
        if self.finding.verdict != "right":
            pytest.fail(self.finding.text, pytrace=False)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, self.name

    def repr_failure(self, excinfo: pytest.ExceptionInfo[BaseException], style: Any = None) -> str:
        return str(excinfo.value)


@pytest.hookimpl(tryfirst=True)
def pytest_collection(session: pytest.Session) -> bool | None:
    """With --homework, these checks take the place of all other tests."""
    config = session.config
    if not config.option.homework:
        return None
    from ..homework.code.findings import Finding
    from ..homework.code.sandbox import check_code

    session.items, config.stash[STATUS] = [], 0
    for name in config.option.homework:
        try:
            report = check_code(
                name, method=config.option.homework_method, function=config.option.homework_function
            )
            status, findings = int(report.status), [Finding(**f) for f in report.findings]
        except (ValueError, OSError) as error:
            status, findings = 2, [Finding(Path(name).name, "not checked", str(error))]
        config.stash[STATUS] = max(config.stash[STATUS], status)
        for finding in findings:
            nodeid = f"{Path(name).name}::{finding.function}"
            check = Check.from_parent(session, name=finding.function, nodeid=nodeid)
            check.finding = finding
            session.items.append(check)
    session.testscollected = len(session.items)
    config.hook.pytest_collectreport(
        report=pytest.CollectReport("", "passed", None, [*session.items])
    )
    config.hook.pytest_collection_finish(session=session)
    return True


def pytest_terminal_summary(terminalreporter: Any, config: pytest.Config) -> None:
    for remark in config.stash.get(REMARKS, []):
        terminalreporter.line(remark)


def pytest_sessionfinish(session: pytest.Session) -> None:
    """Exit as the command does: a file with nothing written yet is no success."""
    if STATUS in session.config.stash:
        session.exitstatus = session.config.stash[STATUS]
