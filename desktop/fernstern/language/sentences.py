"""Filling a translated sentence with its arguments."""

import re

from fernstern.language.catalogue import translations
from fernstern.language.formats import UNITS, dice
from fernstern.rules.messages import Argument, Message, msg, nmsg, pmsg

# Not str.format: ids come back from saved files, and format would let them reach into objects.
_PLACEHOLDER = re.compile(r"\{(\w+)(?::(\w+))?\}")


def render(message: Message) -> str:
    if message.plural:
        count = message.arguments.get("count")
        sentence = translations().ngettext(message.id, message.plural, 1 if count == 1 else 2)
    elif message.context:
        sentence = translations().pgettext(message.context, message.id)
    else:
        # For an empty id, gettext would give the catalogue's header.
        sentence = message.id and translations().gettext(message.id)
    return _PLACEHOLDER.sub(
        lambda found: _text(message.arguments.get(found[1], found[0]), found[2]), sentence
    )


def _text(argument: Argument, unit: str | None) -> str:
    if isinstance(argument, Message):
        return render(argument)
    if isinstance(argument, tuple):
        return ", ".join(_text(item, unit) for item in argument)
    if isinstance(argument, int) and unit in UNITS:
        return UNITS[unit](argument)
    return dice(str(argument)) if unit == "dice" else str(argument)


def tr(message_id: str, /, **arguments: Argument) -> str:
    return render(msg(message_id, **arguments))


def ptr(context: str, message_id: str, /, **arguments: Argument) -> str:
    return render(pmsg(context, message_id, **arguments))


def ntr(singular: str, plural: str, count: int, /, **arguments: Argument) -> str:
    return render(nmsg(singular, plural, count, **arguments))
