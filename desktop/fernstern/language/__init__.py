"""Puts messages into English or German."""

from fernstern.language.catalogue import LANGUAGES, current_language, set_language, system_language
from fernstern.language.sentences import ntr, render, tr

__all__ = ["LANGUAGES", "current_language", "ntr", "render", "set_language", "system_language", "tr"]
