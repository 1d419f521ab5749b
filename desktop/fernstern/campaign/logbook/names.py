"""The names in the logbook's lines, which remember whose they are, so that a later alias reaches them.

Such a name is a message that reads as the true name. Its further arguments are the id of its `vessel`,
`character` or `member` of the roster, and the `alias` that holds when the campaign has no such one. Old
campaigns have plain names.
"""

from collections.abc import Callable, Collection
from typing import NamedTuple

from attrs import evolve

from fernstern.campaign.parts.log import LogEntry
from fernstern.campaign.state import Campaign
from fernstern.rules.messages import Argument, Message

_NAME = "{name}"


class Name(NamedTuple):
    name: str
    vessel: str = ""
    character: str = ""
    alias: str = ""
    member: str = ""

    @property
    def argument(self) -> Argument:
        fields = self._asdict().items()
        return Message(_NAME, {key: value for key, value in fields if value or key in ("name", "alias")})


class LogNames:
    """The names as they stand in `campaign`."""

    def __init__(self, campaign: Campaign) -> None:
        self._vessels = {vessel.id: vessel for vessel in campaign.vessels}
        self._people = {who.id: who for vessel in campaign.vessels for who in vessel.ship.crew}
        self._members = campaign.roster.aliases if campaign.roster else {}

    def attributed(self, entry: LogEntry) -> LogEntry:
        return self._changed(entry, lambda name: name.argument)

    def masked(self, entry: LogEntry) -> LogEntry:
        return self._changed(entry, lambda name: self._alias(name) or name.name)

    def parted(self, entry: LogEntry, vessel: str, characters: Collection[str], member: str) -> LogEntry:
        """These leave the campaign, and their names keep the aliases they have now."""

        def kept(name: Name) -> Argument:
            leaves = (vessel and name.vessel == vessel) or name.character in characters
            leaves = leaves or bool(member and name.member == member)
            return (Name(name.name, alias=self._alias(name)) if leaves else name).argument

        return self._changed(entry, kept)

    def _alias(self, name: Name) -> str:
        bearer = self._vessels.get(name.vessel) or self._people.get(name.character)
        return bearer.alias if bearer else self._members.get(name.member, name.alias)

    def _changed(self, entry: LogEntry, change: Callable[[Name], Argument]) -> LogEntry:
        if entry.private or not entry.text.arguments:
            return entry

        def visit(key: str, argument: Argument) -> Argument:
            if isinstance(argument, Message):
                return rewritten(argument) if argument.id != _NAME else change_marked(argument)
            if isinstance(argument, tuple):
                return tuple([visit(key, each) for each in argument])
            name = self._whose(key, argument, entry.vessel) if isinstance(argument, str) else None
            return change(name) if name else argument

        def change_marked(message: Message) -> Argument:
            if "alias" not in message.arguments:
                return message
            return change(Name(*(str(message.arguments.get(key, "")) for key in Name._fields)))

        def rewritten(message: Message) -> Message:
            arguments = {key: visit(key, argument) for key, argument in message.arguments.items()}
            return message if arguments == message.arguments else evolve(message, arguments=arguments)

        text = rewritten(entry.text)
        return entry if text is entry.text else evolve(entry, text=text)

    def _whose(self, key: str, name: str, about: str | None) -> Name | None:
        """Of a plain argument in a line `about` a ship, or in one about a fight."""
        vessel = self._vessels.get(about or "")
        if key == "ship" and vessel:
            return Name(name, vessel=vessel.id)
        if key == "name" and vessel:
            bearers = [who for who in (*vessel.ship.crew, *self._people.values()) if who.name == name]
            return Name(name, character=bearers[0].id) if bearers else None
        if key == "ships":
            namesakes = [each for each in self._vessels.values() if each.name == name and each.alias]
            return Name(name, vessel=namesakes[0].id) if namesakes else None
        return None


def without_bearers(
    campaign: Campaign, vessel: str = "", characters: Collection[str] = (), member: str = ""
) -> Campaign:
    """To be called just before they are removed."""
    names = LogNames(campaign)
    return evolve(
        campaign, log=tuple(names.parted(entry, vessel, characters, member) for entry in campaign.log)
    )
