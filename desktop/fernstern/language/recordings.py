"""The texts that a recording brings along."""

from fernstern.campaign.parts.recording import Prose, Recording
from fernstern.language.catalogue import current_language


def prose(text: Prose) -> str:
    """In the reader's language, or else in the first that there is."""
    return text if isinstance(text, str) else text.get(current_language()) or next(iter(text.values()), "")


def recording_title(recording: Recording) -> str:
    return prose(recording.title) or recording.encounter.name
