"""Sums that keep the reason for each of their terms."""

from attrs import frozen

from fernstern.rules.messages import Message
from fernstern.rules.stored import stored


@stored("Term")
@frozen
class Term:
    amount: int
    reason: Message


@stored("Value")
@frozen
class Value:
    """A sum that remembers its parts."""

    terms: tuple[Term, ...] = ()

    @property
    def total(self) -> int:
        # Twice as fast as `sum`, and a forecast asks millions of times.
        total = 0
        for term in self.terms:
            total += term.amount
        return total

    def plus(self, amount: int, reason: Message) -> "Value":
        """The value with one more term. A term of 0 is left out."""
        return Value((*self.terms, Term(amount, reason))) if amount else self
