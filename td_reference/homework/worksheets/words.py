"""Numbers, names and lists, as people type them. Nothing here is evaluated as code."""

import re
import unicodedata
from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

LONGEST_NUMBER, LONGEST_NAME, LARGEST_NUMBER = 200, 60, 10**15
DECIMAL = r"(?:[0-9]+\.?[0-9]*|\.[0-9]+)"
NUMBER = re.compile(rf"([+-]?) ?({DECIMAL})(?:e([+-]?[0-9]+)| ?/ ?({DECIMAL})| ?(%))?", re.I)
DECIMAL_COMMA = re.compile(r"[+\-−–]?[0-9]+,[0-9]+(?:e[+-]?[0-9]+)?", re.I)
SIGNS = str.maketrans("−–—‐‑⁄", "-----/")
BRACKETS = str.maketrans("[]{}", "()()")


class Typed(NamedTuple):
    """A number, and how closely it was typed."""

    value: Fraction
    decimals: int | None  # None for a fraction, which is never a rounding
    digits: int  # significant ones


def quoted(text: object) -> str:
    """The user's own text, made safe to print in a message."""
    shown = "".join(c if c.isprintable() else " " if c == "\t" else "?" for c in str(text)[:61])
    return f'"{shown[:60]}…"' if len(shown) > 60 else f'"{shown}"'


def listed(names: Iterable[object], most: int = 12) -> str:
    texts = [str(name) for name in names]
    return ", ".join(texts if len(texts) <= most else [*texts[:most], "…"])


def suggestion(text: str, choices: Iterable[str]) -> str:
    from difflib import get_close_matches  # only an error needs it

    close = get_close_matches(text[:LONGEST_NAME], list(choices), n=1)
    return f" Did you mean {close[0]}?" if close else ""


def is_number(text: str) -> bool:
    return bool(NUMBER.fullmatch(text[: LONGEST_NUMBER + 1].translate(SIGNS).replace(",", ".")))


def read_typed(text: str) -> Typed:
    if len(text) > LONGEST_NUMBER:
        raise ValueError(f"{quoted(text)} is too long. A number has at most 200 characters")
    plain = text.translate(SIGNS)
    if re.fullmatch(r"[+-]?[1-9][0-9]{0,2},[0-9]{3}", plain):
        either = f"{plain.replace(',', '')} or {plain.replace(',', '.')}"
        raise ValueError(f"{quoted(text)} could mean {either}. Write one of those")
    match = NUMBER.fullmatch(plain.replace(",", "."))
    if not match:
        raise ValueError(f"{quoted(text)} is not a number. Write one such as 2, -0.5 or 1/3")
    sign, digits, exponent, divisor, percent = match.groups()
    power = -2 if percent else int(exponent or 0)
    if divisor and not Fraction(divisor):
        raise ValueError(f"{quoted(text)} divides by zero. Correct the number after the /")
    if abs(power) > 99:
        raise ValueError(f"{quoted(text)} is out of range. Keep the exponent from -99 to 99")
    value = Fraction(sign + digits) * Fraction(10) ** power / Fraction(divisor or 1)
    if abs(value) > LARGEST_NUMBER:
        raise ValueError(f"{quoted(text)} is too large. Keep numbers from -1e15 to 1e15")
    decimals = None if divisor else len(digits.partition(".")[2]) - power
    return Typed(value, decimals, len(digits.replace(".", "").lstrip("0")))


def read_number(text: str) -> Fraction:
    return read_typed(text).value


def read_count(text: str, what: str, least: int = 1) -> int:
    value = read_number(text)
    if value.denominator != 1 or value < least:
        raise ValueError(f"{what} is {quoted(text)}. Make it a whole number, {least} or more")
    return int(value)


def read_name(text: str) -> str:
    """A state or an action. `[2, 2]` and `(2,2)` are the same name."""
    if len(text) > LONGEST_NAME:
        raise ValueError(f"{quoted(text)} is too long. A name has at most 60 characters")
    name = " ".join(unicodedata.normalize("NFKC", text).translate(BRACKETS).split())
    name = re.sub(r" ?([(,)]) ?", r"\1", name.translate(SIGNS).replace("′", "'").replace("’", "'"))
    if len(name) > 2 and name[0] in "\"'“‘" and name[-1] in "\"'”":
        name = name[1:-1].strip()
    if not name or not name.isprintable() or set(name) & set("=:|") or len(split(name, ",")) > 1:
        raise ValueError(
            f"{quoted(text)} cannot be a name. Leave out = : and |, and put brackets round a name "
            "with a comma in it, as in (2,2)"
        )
    return name


def spelling(name: str) -> str:
    """What is left of a name without its letter case and spaces."""
    return name.casefold().replace(" ", "")


def split(text: str, separator: str) -> list[str]:
    """Split `text` wherever `separator` stands outside brackets."""
    pieces, depth, start = [], 0, 0
    for match in re.finditer(rf"[][(){{}}{separator}]", text):
        mark = match.group()
        depth += (mark in "([{") - (mark in ")]}")
        if depth < 0:
            break
        if mark == separator and depth == 0:
            pieces.append(text[start : match.start()].strip())
            start = match.end()
    if depth:
        raise ValueError(
            f"the brackets in {quoted(text[start:].strip())} do not match. Pair them up"
        )
    return [*pieces, text[start:].strip()]


def read_items(text: str, spaces: bool = True) -> list[str]:
    """A list. Beside semicolons or tabs, 0,5 is one number. With no other separator, spaces do."""
    groups = [
        g.rstrip(",") for part in split(text, ";") for g in split(part, "\t") if g or not part
    ]
    items = []
    for group in groups:
        whole = len(groups) > 1 and DECIMAL_COMMA.fullmatch(group)
        items += [group] if whole else comma_separated(group)
    if len(items) == 1 and spaces:
        items = [item for item in split(text, " ") if item] or items
    if "" in items:
        raise ValueError(f"item {items.index('') + 1} is empty. Fill it in, or remove a separator")
    return items


def comma_separated(text: str) -> list[str]:
    words = split(text, " ")
    if any(word.endswith(",") for word in words):
        for word in words:
            if DECIMAL_COMMA.fullmatch(pair := word.rstrip(",")):
                raise ValueError(
                    f"{quoted(pair)} could be one number or two. Write a decimal point, or put a "
                    "space after the comma"
                )
    return split(text, ",")


def is_bracketed(text: str) -> bool:
    return text[:1] in ("(", "[", "{") and text[-1] in ")]}"


def read_list(text: str) -> list[str]:
    """A list that may stand in one pair of brackets."""
    items = read_items(text)
    if len(items) == 1 and is_bracketed(items[0]):
        return read_items(items[0][1:-1].strip().rstrip(",;"))
    return items
