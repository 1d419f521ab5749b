"""Puts messages into English or German."""

from fernstern.language.catalogue import LANGUAGES, current_language, set_language, system_language
from fernstern.language.sentences import ntr, ptr, render, tr

__all__ = ["LANGUAGES", "current_language", "ntr", "ptr", "render", "set_language", "system_language", "tr"]
