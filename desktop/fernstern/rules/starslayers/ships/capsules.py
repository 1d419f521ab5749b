"""Messenger capsules, whose range in clusters is chosen when they are bought (L374)."""

from fernstern.rules.messages import Message, Refusal, msg, nmsg

LONGEST_RANGE = 9999


def capsule_name(clusters: int) -> Message:
    return nmsg("Capsule for {count} cluster", "Capsule for {count} clusters", clusters)


def require_ranges(*ranges: int) -> None:
    if not all(1 <= clusters <= LONGEST_RANGE for clusters in ranges):
        raise Refusal(msg("A capsule's range is from 1 to {most:number} clusters.", most=LONGEST_RANGE))
