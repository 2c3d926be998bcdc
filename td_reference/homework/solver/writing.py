"""Numbers and sums as they are written by hand."""

from fractions import Fraction
from typing import Any

from .long_fraction import shortened
from .terms import Term

MOST_DIGITS = 12  # a longer fraction or decimal is shown rounded
MOST_TERMS = 12  # a longer sum is cut short
RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
LOWERED = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
BINDING = {"+": 1, "−": 1, "sum": 1, "minus": 1, "×": 2, "/": 2}


def exact_decimal(x: Any) -> str | None:
    if not isinstance(x, (int, Fraction)) or 10**MOST_DIGITS % x.denominator:
        return None
    whole, rest = divmod(abs(x.numerator) * 10**MOST_DIGITS // x.denominator, 10**MOST_DIGITS)
    return "−" * (x < 0) + f"{whole}.{rest:0{MOST_DIGITS}}".rstrip("0").rstrip(".")


def exact_fraction(x: Any) -> str | None:
    if not isinstance(x, (int, Fraction)) or x.denominator > 10**MOST_DIGITS:
        return None
    return str(x).replace("-", "−")


def rounded(x: Any) -> str:
    """At least six significant digits, and four decimals where the number has them."""
    x = float(shortened(x))
    digits = max(6, min(15, len(f"{abs(x):.0f}") + 4))
    return f"{x:z.{digits}g}".replace("-", "−")


def number(x: Any) -> str:
    """The plainest exact form, 2.3 or 28/3, or else a rounded one."""
    return exact_decimal(x) or exact_fraction(x) or rounded(x)


def fraction_and_decimal(x: Any) -> str:
    """Both forms with their signs, to follow a name: "= 23/10 = 2.3" or "= 28/3 ≈ 9.33333"."""
    fraction, decimal = exact_fraction(x), exact_decimal(x)
    if fraction is None:
        return f"≈ {rounded(x)}"
    if decimal is None:
        return f"= {fraction} ≈ {rounded(x)}"
    return f"= {fraction}" if fraction == decimal else f"= {fraction} = {decimal}"


def written(term: Term, symbols: bool = False) -> str:
    """The computation with its numbers put in or, with `symbols`, with their names."""
    operation, parts = term.operation, term.parts
    if symbols and term.name is not None:
        return "R" if type(term.name) is int else str(term.name)
    if not operation:
        return number(term.value)
    if is_discounted(term):
        return discounted_sum(term, symbols)
    if operation in ("max", "int", "avg"):
        return f"{operation}({', '.join(cut([written(part, symbols) for part in parts]))})"
    if operation == "minus":
        return "−" + operand(parts[0], 3, symbols)
    if operation == "sum":
        return " + ".join(cut([operand(part, 1, symbols) for part in parts]))
    left, right = parts
    binding = BINDING[operation]
    first = operand(left, binding, symbols, leading=binding == 1)
    if left.name == "α" and operation == "×" and right.operation:
        return f"{first}{'' if symbols else ' × '}[{written(right, symbols)}]"
    return f"{first} {operation} {operand(right, binding + (operation in '−/'), symbols)}"


def operand(term: Term, binding: int, symbols: bool, leading: bool = False) -> str:
    """`term`, in brackets if it would otherwise be misread beside its neighbours."""
    text = written(term, symbols)
    if symbols and term.name is not None:
        return text
    if BINDING.get(term.operation, 3) < binding or (text[0] == "−" and not leading):
        return f"({text})"
    return f"({text})" if binding > 1 and not term.operation and "/" in text else text


def is_discounted(term: Term) -> bool:
    """Is it a reward plus γ times the rest? A reward's name is the number of its step."""
    if term.operation != "+" or type(term.parts[0].name) is not int:
        return False
    rest = term.parts[1]
    return rest.operation == "×" and rest.parts[0].name == "γ"


def discounted_sum(term: Term, symbols: bool) -> str:
    """R + γ(R + γ(…)), multiplied out."""
    gamma = term.parts[1].parts[0]
    parts: list[Term] = []
    while is_discounted(term) and len(parts) <= MOST_TERMS:
        parts.append(term.parts[0])
        term = term.parts[1].parts[1]
    several = len(parts) > 1
    if len(parts) <= MOST_TERMS and (term.name is not None or term.operation or term.value != 0):
        parts.append(term)  # a whole return ends in a bare 0, which nobody writes
    texts = []
    for k, part in enumerate(parts):
        bare = k == 0 or (several and gamma.value == 1 and not symbols)
        text = operand(part, 1 if bare else 2, symbols, leading=k == 0)
        if symbols and several and type(part.name) is int:
            text += str(k + 1).translate(LOWERED)
        power = operand(gamma, 2, symbols) + (str(k).translate(RAISED) if k > 1 else "")
        texts.append(text if bare else f"{power}{' ' if symbols else ' × '}{text}")
    return " + ".join(cut(texts))


def cut(texts: list[str]) -> list[str]:
    return texts if len(texts) <= MOST_TERMS else [*texts[:MOST_TERMS], "…"]
