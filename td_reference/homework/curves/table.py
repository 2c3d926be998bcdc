"""A table of numbers, as pandas, NumPy or a spreadsheet saves it."""

import csv
import re
from collections import Counter
from pathlib import Path
from typing import NamedTuple

MOST_BYTES = 5_000_000
MISSING = {"", "na", "n/a", "#n/a", "none", "null"}
NUMBER = re.compile(r"[-+]?[.,]?\d[\d.,]*(e[-+]?\d+)?", re.IGNORECASE)
WORD = re.compile(r"^(?!-?(nan|inf)$).*[^\W\d]", re.IGNORECASE)
THOUSANDS = re.compile(r"[-+]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?")

Row = tuple[int, list[str]]  # the number of its line, and its cells


class Table(NamedTuple):
    """Columns by their headings. A column without one is called "column 1", "column 2", …"""

    numbers: dict[str, list[float | None]]
    words: dict[str, list[str]]


def read_table(path: Path) -> Table:
    rows = split(read_lines(path))
    if lies_on_its_side(rows):
        rows = [(0, list(column)) for column in zip(*(cells for _, cells in rows), strict=True)]
    headings, rows = find_headings(rows)
    decimal_comma = has_decimal_commas(rows)
    table = Table({}, {})
    for i, heading in enumerate(headings):
        cells = [(line, row[i]) for line, row in rows]
        if heading in table.numbers or heading in table.words:
            raise ValueError(f"two columns are called {heading!r}: rename one")
        texts = [cell for _, cell in cells]
        if not has_numbers(texts) and any(map(WORD.search, texts)):
            table.words[heading] = texts
        else:
            table.numbers[heading] = [number(*cell, heading, decimal_comma) for cell in cells]
    return table


def read_lines(path: Path) -> list[str]:
    if path.stat().st_size > MOST_BYTES:
        raise ValueError(
            f"the file is over {MOST_BYTES // 10**6} MB: save the means, not every run"
        )
    try:
        text = path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError:
        raise ValueError("the file is not UTF-8 text: save it as CSV in UTF-8") from None
    return [line.lstrip("# ") for line in text.replace("−", "-").splitlines()]  # NumPy writes "#"


def split(lines: list[str]) -> list[Row]:
    """Rows of one width, without blank lines, and without the lone cells of titles and notes."""
    data = [line for line in lines[:1000] if re.search(r"\d", line)]
    delimiter = next((d for d in "\t;|," if sum(d in line for line in data) > len(data) / 2), " ")
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    try:
        rows = [(reader.line_num, [cell.strip() for cell in cells]) for cells in reader]
    except csv.Error as error:
        raise ValueError(f"line {reader.line_num} is not CSV: {error}") from None
    for _, cells in rows:
        while cells and not cells[-1]:
            cells.pop()
    widths = [len(cells) for _, cells in rows if has_numbers(cells)]
    if not widths:
        raise ValueError("the file has no rows of numbers")
    if Counter(widths).most_common(1)[0][0] > 1:
        rows = [(n, cells) for n, cells in rows if has_numbers(cells) or sum(map(bool, cells)) > 1]
    width = max(len(cells) for _, cells in rows)
    if width * len(rows) > MOST_BYTES:
        raise ValueError(f"a row has {width:,} cells, and most have far fewer")
    return [(n, cells + [""] * (width - len(cells))) for n, cells in rows if cells]


def has_numbers(cells: list[str]) -> bool:
    return any(map(NUMBER.fullmatch, cells))


def lies_on_its_side(rows: list[Row]) -> bool:
    """Is each curve a row? Then no row is all headings, and the rows are long or start with αs."""
    if not all(has_numbers(cells) for _, cells in rows):
        return False
    corner, *first = rows[0][1]
    alphas = all(re.fullmatch(r"0?[.,]\d+|1([.,]0*)?", cell) for cell in first)
    fewest_alphas = 2 if NUMBER.fullmatch(corner) else 1
    return len(first) >= max(len(rows), 9) or (alphas and len(first) >= fewest_alphas)


def find_headings(rows: list[Row]) -> tuple[list[str], list[Row]]:
    """The headings are the last row above the numbers, unless they are pandas' own 0, 1, 2, …"""
    start = next(i for i, (_, cells) in enumerate(rows) if has_numbers(cells))
    headings = rows[start - 1][1] if start else [""] * len(rows[0][1])
    named = [cell for cell in rows[0][1] if cell]
    if named == [str(i) for i in range(len(named))] and len(rows) > 1:
        start += 1
    data = [(line, cells) for line, cells in rows[start:] if cells != headings]
    return [heading or f"column {i}" for i, heading in enumerate(headings, 1)], data


def has_decimal_commas(rows: list[Row]) -> bool:
    numbers = [(n, c) for n, cells in rows for c in cells if "," in c and NUMBER.fullmatch(c)]
    if any(not THOUSANDS.fullmatch(cell) for _, cell in numbers):
        return True
    if numbers and not any("." in cell for _, cells in rows for cell in cells):
        line, cell = numbers[0]
        raise ValueError(
            f"the comma in {cell!r}{on(line)} may mark decimals or thousands: "
            "save the numbers with a decimal point and no thousands separator"
        )
    return False


def number(line: int, cell: str, heading: str, decimal_comma: bool) -> float | None:
    if cell.lower() in MISSING:
        return None
    if NUMBER.fullmatch(cell):
        text = cell.replace(",", "")
        if decimal_comma and "," in cell:
            text = cell.replace(".", "").replace(",", ".")
        if text.count(".") < 2 and abs(float(text)) < 1e15:
            return float(text)
    raise ValueError(f"{cell[:40]!r}{on(line)}, under {heading!r}, is not a usable number")


def on(line: int) -> str:
    return f" on line {line}" if line else ""
