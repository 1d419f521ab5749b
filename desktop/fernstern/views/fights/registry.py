"""The one place where the window learns which widgets go with a rule system."""

from functools import cache

from fernstern.campaign.parts.rule_systems import HOME
from fernstern.views.fights.encounter.system_editor import AnySystemEditor
from fernstern.views.fights.play.system_views import AnySystemViews


@cache
def views_of(rules: str) -> AnySystemViews:
    if rules == HOME:
        from fernstern.views.fights.starslayers.views import StarslayersViews

        return StarslayersViews()
    from fernstern.views.fights.skirmish.views import SkirmishViews

    return SkirmishViews(rules)


@cache
def editor_of(rules: str) -> AnySystemEditor:
    if rules == HOME:
        from fernstern.views.fights.starslayers.editor import StarslayersEditor

        return StarslayersEditor()
    from fernstern.views.fights.skirmish.editor import SkirmishEditor

    return SkirmishEditor(rules)
