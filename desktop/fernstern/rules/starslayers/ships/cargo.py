"""What a ship has in its hold."""

from attrs import evolve, frozen

from fernstern.rules.maps.places import Destination
from fernstern.rules.messages import Message, msg
from fernstern.rules.stored import stored


@stored("Lot")
@frozen(kw_only=True)
class Lot:
    """Goods that travel together. Delivering them earns the `pay`, and meets the deadline with that id.

    A lot that is `stashed` lies in the smuggler's hold, if its ship has one.
    """

    name: str = ""
    worth: int = 0
    destination: Destination | None = None
    pay: int = 0
    deadline: int | None = None
    stashed: bool = False

    @property
    def title(self) -> Message:
        if self.name:
            return Message("{note}", {"note": self.name})
        return msg("Cargo worth {worth:credits}", worth=self.worth)


@stored("Cargo")
@frozen
class Cargo:
    lots: tuple[Lot, ...] = ()

    @staticmethod
    def of_worth(worth: int) -> "Cargo":
        """One lot without a name."""
        return Cargo((Lot(worth=worth),) if worth else ())

    @property
    def worth(self) -> int:
        return sum(lot.worth for lot in self.lots)

    def adding(self, *lots: Lot) -> "Cargo":
        return Cargo((*self.lots, *lots))

    def without(self, *numbers: int) -> "Cargo":
        return Cargo(tuple(lot for number, lot in enumerate(self.lots) if number not in numbers))

    def replacing(self, number: int, lot: Lot) -> "Cargo":
        return Cargo((*self.lots[:number], lot, *self.lots[number + 1 :]))

    def less(self, lost: int) -> "Cargo":
        """Each lot bears its share of the worth that is lost, and the shares add up to it exactly."""
        lots, rest = [], self.worth
        lost = max(min(lost, rest), 0)
        for lot in self.lots:
            share = lost * lot.worth // rest if rest else 0
            lots.append(evolve(lot, worth=lot.worth - share))
            lost, rest = lost - share, rest - lot.worth
        return Cargo(tuple(lots))
