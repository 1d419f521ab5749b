"""Finds what a rule system adds to the encounter editor."""

from functools import cache

from fernstern.campaign.parts.rule_systems import HOME
from fernstern.views.fights.encounter.system_editor import AnySystemEditor


@cache
def editor_of(rules: str) -> AnySystemEditor:
    if rules == HOME:
        from fernstern.views.fights.starslayers.editor import StarslayersEditor

        return StarslayersEditor()
    from fernstern.views.fights.skirmish.editor import SkirmishEditor

    return SkirmishEditor(rules)
