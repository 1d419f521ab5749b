"""Showing a figure's working."""

from fernstern.language import formats
from fernstern.language.sentences import render
from fernstern.rules.dice.terms import Value


def working(value: Value, separator: str = "\n") -> str:
    return separator.join(
        f"{formats.signed(term.amount) if place else formats.number(term.amount)} {render(term.reason)}"
        for place, term in enumerate(value.terms)
    )
