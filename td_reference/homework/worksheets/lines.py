"""A worksheet's text as lines, each with a key and a value."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from ..solver import METHODS
from .words import BRACKETS, quoted, read_items, split, suggestion

LONGEST_TEXT, MOST_LINES = 2_000_000, 50_000

SETTINGS = {
    "method": ("methods", "algorithm"),
    "alpha": ("α", "stepsize", "learningrate"),
    "gamma": ("γ", "discount", "discountfactor"),
    "epsilon": ("ε",),
    "n": (),
    "initial": (),
    "terminal": ("terminals", "terminalstate", "terminalstates"),
    "ties": (),
    "coins": (),
    "order": (),
    "conventions": (),
}
TABLES = {"actions": (), "pi": ("π",), "V": (), "Q": (), "Q1": (), "Q2": ()}
DATA = {"episode": (), "sample": ("samples",), "answer": ()}
KEYS = {
    spelt: key
    for key, others in (SETTINGS | TABLES | DATA).items()
    for spelt in (key.lower(), *others)
}
METHOD_SPELLINGS = {name.replace("-", ""): name for name in METHODS} | {
    "td": "td0",
    "tdzero": "td0",
    "nstep": "n-step-td",
    "batchtd0": "batch-td",
    "doubleq": "double-q-learning",
}
TITLE_WORD = re.compile(
    r"\b(homework|hw|assignment|problem|question|exercise|example|exam|quiz|worksheet)(?![a-z])",
    re.IGNORECASE,
)
# Every kind of space is a space, and the invisible marks that come with pasted text are dropped.
INVISIBLE = str.maketrans("\xa0\u2009\u202f\u3000", "    ", "\ufeff\u200b\u200e\u200f\ufe0e\ufe0f")


class Line(NamedTuple):
    number: int
    key: str
    detail: str  # what follows the key: "A, left" in Q(A, left), or "x6" in episode x6
    value: str


class WorksheetError(ValueError):
    """A worksheet that cannot be used. `line` is None when the cause is a line that is missing."""

    def __init__(self, message: str, line: int | None = None) -> None:
        super().__init__(f"line {line}: {message}" if line else message)
        self.line = line


@contextmanager
def at(number: int | None) -> Iterator[None]:
    """Say on which line a `ValueError` arose."""
    try:
        yield
    except WorksheetError:
        raise
    except ValueError as error:
        raise WorksheetError(str(error), number) from None


def read_lines(text: str) -> list[Line]:
    if len(text) > LONGEST_TEXT or len(rows := re.split(r"\r\n|\r|\n", text)) > MOST_LINES:
        raise WorksheetError(
            f"a worksheet has at most {MOST_LINES:,} lines and {LONGEST_TEXT:,} characters. "
            "Shorten it, or call the functions from Python"
        )
    lines: list[Line] = []
    for number, row in enumerate(rows, 1):
        content = row.partition("#")[0].translate(INVISIBLE).strip().strip(" \t,;")
        if content and (lines or not is_title(content)):
            with at(number):
                lines.append(read_line(number, content))
    return lines


def is_title(content: str) -> bool:
    """Such as "Homework 3: TD learning". Any other title needs a #, so that no slip is skipped."""
    first_word = re.split(r"\W", content.casefold(), maxsplit=1)[0]
    return "=" not in content and first_word not in KEYS and bool(TITLE_WORD.search(content))


def read_line(number: int, content: str) -> Line:
    head, *rest = re.split("[=:]", content, maxsplit=1)
    if not rest or len(head) > 200:
        raise ValueError(
            f"{quoted(content)} is not a setting. Write it as name = value, keep each episode on "
            "one line, and start a title or a remark with #"
        )
    value = rest[0].strip()
    key, detail = read_head(head.strip())
    if not value:
        raise ValueError(f"{key} has no value. Write one on the same line")
    if key != "answer" and "=" in value:
        raise ValueError("this line has more than one setting. Give each a line of its own")
    return Line(number, key, detail, value)


def read_head(head: str) -> tuple[str, str]:
    word, detail = read_call(head)
    if word in KEYS and (not detail or KEYS[word] not in SETTINGS):
        return KEYS[word], detail
    if match := re.fullmatch(r"(episode|samples?|answer)(?![a-z])(.*)", head, re.I | re.A):
        return KEYS[match[1].lower()], match[2].strip()
    hint = suggestion(word, KEYS) if word not in KEYS else ""
    raise ValueError(
        f"{quoted(head)} is not a setting.{hint} A line starts with one of "
        f"{', '.join(SETTINGS | TABLES | DATA)}, or with # for a remark"
    )


def read_call(text: str) -> tuple[str, str]:
    """Q(A, left), Q[A, left] and Q[A][left] all give ("q", "A, left")."""
    word, bracket, rest = text.replace("][", ",").translate(BRACKETS).partition("(")
    word = re.sub(r"[\s_-]", "", unicodedata.normalize("NFKC", word).casefold())
    if bracket and not rest.endswith(")"):
        return text, ""
    split(rest[:-1], ",")  # refuses brackets that do not match
    return word, rest[:-1].strip()


def read_methods(text: str) -> list[str]:
    methods = []
    for item in read_items(text.strip().rstrip(",;"), spaces=False):
        spelt = re.sub(r"[\W_]", "", item.casefold()).replace("montecarlo", "mc")
        spelt = re.sub(r"^(batch)?everyvisit(?=mc$)", r"\1", spelt)
        if spelt not in METHOD_SPELLINGS:
            raise ValueError(
                f"{quoted(item)} is not a method.{suggestion(item.lower(), METHODS)} "
                f"The methods are {', '.join(METHODS)}; put commas between several"
            )
        methods.append(METHOD_SPELLINGS[spelt])
    return list(dict.fromkeys(methods))
