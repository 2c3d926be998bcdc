"""The parts of a worked solution, and how each is set as text and as Markdown."""

import re
from typing import NamedTuple


class Heading(NamedTuple):
    title: str


class Lines(NamedTuple):
    lines: list[str]


class Table(NamedTuple):
    rows: list[list[str]]  # the first is the header


class Working(NamedTuple):
    rows: list[list[str]]  # number, step, rule, sum, target, error, new value
    error: str  # what the error is called


Block = Heading | Lines | Table | Working


def as_text(blocks: list[Block]) -> str:
    return "\n\n".join(map(block_text, blocks))


def block_text(block: Block) -> str:
    match block:
        case Heading(title):
            return f"{title}\n{'=' * len(title)}"
        case Lines(lines):
            return "\n".join(lines)
        case Table(rows):
            widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
            return "\n".join("   ".join(map(str.ljust, row, widths)).rstrip() for row in rows)
    return "\n\n".join(
        f"Update {k}, on {step}\n  {rule}\n    = {total}\n"
        f"  target {target}, {block.error} {error}\n  new value {new}"
        for k, step, rule, total, target, error, new in block.rows
    )


def as_markdown(blocks: list[Block]) -> str:
    return "\n\n".join(map(block_markdown, blocks))


def block_markdown(block: Block) -> str:
    match block:
        case Heading(title):
            return f"### {title}"
        case Lines(lines):
            return "\n".join(f"- {escaped(line)}" for line in lines)
        case Table(rows):
            return markdown_table([list(map(escaped, row)) for row in rows])
    rows = [["update", "step", "rule and sum", "target", block.error, "new value"]]
    for k, step, rule, total, *numbers in (map(escaped, row) for row in block.rows):
        rows.append([k, step, f"{rule}<br>= {total}", *(x.removeprefix("= ") for x in numbers)])
    return markdown_table(rows)


def markdown_table(rows: list[list[str]]) -> str:
    header, *body = rows
    return "\n".join(f"| {' | '.join(row)} |" for row in (header, ["---"] * len(header), *body))


def escaped(text: str) -> str:
    """Names stay text. They hold no square brackets, so they cannot form a link."""
    return re.sub(r"[\\`*_<>&|$~^{}@]|:(?! )|(?<=www)\.", lambda m: f"&#{ord(m[0])};", text)
