"""The kinds of value that a house rule can have."""

from collections.abc import Mapping
from typing import TypeAlias

from attrs import evolve, frozen

from fernstern.rules.common.rulebook import Setting
from fernstern.rules.messages import Message, msg, pmsg

BARE = Message("{n:number}")


@frozen
class Whole:
    """`unit` is a pattern for `n`. The tables hold `scale` times the number that the GM sees."""

    least: int
    most: int
    unit: Message = BARE
    scale: int = 1

    def accepts(self, value: Setting) -> bool:
        if type(value) is not int or value % self.scale:
            return False
        return self.least <= value // self.scale <= self.most

    def worded(self, value: Setting) -> Message:
        return evolve(self.unit, arguments={"n": int(value) // self.scale})

    @property
    def allowed(self) -> Message:
        least, most = self.worded(self.least * self.scale), self.worded(self.most * self.scale)
        return msg("{least} to {most}", least=least, most=most)


@frozen
class Days(Whole):
    unit: Message = msg("{n} d")

    def worded(self, value: Setting) -> Message:
        return pmsg("one", "{n} d", n=1) if value == self.scale else super().worded(value)


@frozen
class Tenths:
    """Fuel, in tenths of a TE."""

    least: int
    most: int

    def accepts(self, value: Setting) -> bool:
        return type(value) is int and self.least <= value <= self.most

    def worded(self, value: Setting) -> Message:
        return Message("{n:fuel}", {"n": int(value)})

    @property
    def allowed(self) -> Message:
        return msg("{least} to {most}", least=self.worded(self.least), most=self.worded(self.most))


@frozen
class Flag:
    def accepts(self, value: Setting) -> bool:
        return isinstance(value, bool)

    def worded(self, value: Setting) -> Message:
        return msg("yes") if value else msg("no")

    @property
    def allowed(self) -> Message:
        return msg("yes or no")


@frozen
class Choice:
    options: Mapping[str, Message]

    def accepts(self, value: Setting) -> bool:
        return value in self.options

    def worded(self, value: Setting) -> Message:
        return self.options.get(str(value)) or Message("{word}", {"word": str(value)})

    @property
    def allowed(self) -> Message:
        return Message("{words}", {"words": tuple(self.options.values())})


Kind: TypeAlias = Whole | Tenths | Flag | Choice

PRICE = Whole(0, 9_999_999, Message("{n:number} Cr"))
HOURS = Whole(1, 999, msg("{n} h"))
