"""What the row of a unit has under all rules: hiding, duplicating and removing it."""

from collections.abc import Callable
from typing import Any, Generic

from fernstern.language import tr
from fernstern.views.fights.encounter.draft import Draft, UnitT
from fernstern.views.kit.forms.parts import attribute
from fernstern.views.kit.widgets.buttons import icon_button
from fernstern.views.kit.widgets.labels import set_tip


class UnitControls(Generic[UnitT]):
    """`form` makes further fields for the `unit`, which is the one last shown."""

    def __init__(self, draft: Draft[Any], unit: UnitT, duplicate: Callable[[UnitT], object]) -> None:
        self.unit = unit
        self.form = draft.unit_form(lambda: self.unit)
        self.hidden = self.form.flag(tr("Hidden"), attribute("hidden"))
        set_tip(self.hidden, tr("The table shows nothing of it until it acts or you reveal it."))
        self.copy = icon_button("copy", tr("Duplicate"), lambda: duplicate(self.unit))
        self.remove = icon_button("close", tr("Remove"), lambda: draft.remove_unit(self.unit))

    def show_unit(self, unit: UnitT) -> None:
        self.unit = unit
        self.form.refresh()
        self.copy.setAccessibleName(tr("Duplicate {name}", name=unit.name))
        self.remove.setAccessibleName(tr("Remove {name}", name=unit.name))
