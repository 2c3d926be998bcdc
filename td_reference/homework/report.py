"""What a check of one file comes to, whatever kind of file it is."""

from enum import IntEnum
from typing import Any, NamedTuple


class Status(IntEnum):
    """Also the command's exit status."""

    RIGHT = 0
    WRONG = 1
    UNUSABLE = 2


class Report(NamedTuple):
    status: Status
    summary: str  # one line
    text: str  # the whole report, for the student
    findings: list[dict[str, Any]]  # the same, ready for JSON
