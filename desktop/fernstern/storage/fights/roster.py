"""A campaign's roster: how it begins, and the checks on reading it."""

from collections.abc import Iterator
from contextlib import contextmanager

from attrs import asdict

from fernstern.campaign.parts.roster import AnyRoster
from fernstern.campaign.parts.rule_systems import mechanics_of
from fernstern.rules.messages import BadInput, Refusal, msg
from fernstern.rules.skirmish.participants import require_form
from fernstern.rules.skirmish.roster import MOST_MEMBERS, Member, Roster, checked
from fernstern.storage.encoding.checks import check_sizes, require, unique
from fernstern.storage.encoding.shapes import CorruptSave
from fernstern.storage.fights.armoury import armoury


def first_roster(system: str, language: str, template: str = "") -> Roster:
    """With the usual tables, and one for the party: of that template, or else of the first."""
    scene, templates = armoury(system, language)
    if template and template not in templates:
        text = msg(
            "There is no template “{name}”. There are: {names}.", name=template, names=tuple(templates)
        )
        raise BadInput(text)
    name, sheet = templates[template or next(iter(templates))]
    member = checked(mechanics_of(system), Member(id="1", name=name, sheet=sheet))
    return Roster(rules=system, scene=scene, members=(member,))


@contextmanager
def _sound(*where: str | int) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise CorruptSave(refusal.message, *where) from None


def check_roster(roster: AnyRoster) -> None:
    """Raises `CorruptSave`."""
    assert isinstance(roster, Roster)
    with _sound("rules"):
        mechanics = mechanics_of(roster.rules)
    with _sound("scene"):
        require_form(roster.scene, mechanics.scene_type)
    require(len(roster.members) <= MOST_MEMBERS, "members")
    unique([member.id for member in roster.members], "members")
    for number, member in enumerate(roster.members):
        require(member.id, "members", number, "id")
        with _sound("members", number):
            checked(mechanics, member)
    check_sizes(asdict(roster))
