"""What the System tab adds to the planner: which system, its entry roll, and the distances."""

from PySide6.QtWidgets import QWidget

from fernstern.campaign.commands.travel.flights import RollEntry
from fernstern.campaign.players.charts import entry_hex_of
from fernstern.language import formats, tr
from fernstern.models.maps.planning import PlanningModel
from fernstern.rules.maps.places import Place, name_of
from fernstern.rules.starslayers.travel.tariff import Mode
from fernstern.views.kit.following import follow
from fernstern.views.kit.widgets.buttons import button
from fernstern.views.kit.widgets.figures import Figure, Figures
from fernstern.views.kit.widgets.labels import Label, set_tip
from fernstern.views.kit.widgets.layouts import STRETCH, column, framed, row
from fernstern.views.maps.planner.place_field import PlaceField


class SystemHeader(QWidget):
    def __init__(self, planning: PlanningModel) -> None:
        super().__init__()
        self._planning, model = planning, planning.model
        self.system = PlaceField(tr("System"), lambda: model.campaign.atlas.galaxy)
        self.roll_button = button(tr("Roll entry"), self._roll)
        set_tip(self.roll_button, tr("Drops the ship on this system's rim. It takes no time and no fuel."))
        self.result = Label(role="title")
        self.anew_button = button(tr("Roll anew"), model.roll_anew, "link")
        self._dice = Label(role="quiet")
        texts = column(self.result, self._dice, spacing=1)
        self._card = framed(row(texts, STRETCH, self.anew_button, margins=(12, 7, 12, 7)), "card")
        self.setLayout(
            column(
                row(self.system, self.roll_button),
                self._card,
                margins=0,
                spacing=6,
            )
        )
        self.system.chosen.connect(self._open)
        self.system.failed.connect(model.refused)
        follow(self, self._refresh, planning.changed)

    def _open(self, place: Place | None) -> None:
        if place is not None and place.site is not None:
            self._planning.show_map(place.site)

    def _roll(self) -> None:
        self._planning.model.run(RollEntry(self._planning.vessel.id, self._planning.key))

    def _refresh(self) -> None:
        planning = self._planning
        atlas, move = planning.model.campaign.atlas, planning.vessel.last_move
        if planning.key not in atlas.galaxy.by_id:
            return
        self.system.show_place(atlas.galaxy.by_id[planning.key].name)
        lit = entry_hex_of(planning.vessel, planning.key)
        entry = next((entry for entry in atlas.system_map(planning.key).entries if entry.hex == lit), None)
        self._card.setVisible(entry is not None)
        if entry and move:
            self.result.setText(tr("Entry hex {label}", label=entry.label))
            self._dice.setText(
                tr(
                    "Rolled {first} and {second} · chance {chance}",
                    first=move.dice[0],
                    second=move.dice[1],
                    chance=formats.percent(float(entry.chance), 2),
                )
            )
            self.anew_button.setVisible(planning.model.can_roll_anew)


class Distances(QWidget):
    """A table of the distances from the planner's start to every world."""

    def __init__(self, planning: PlanningModel) -> None:
        super().__init__()
        self._planning = planning
        self.table = Figures(3)
        self.setLayout(column(self.table, margins=(0, 4, 0, 0)))
        follow(self, self._refresh, planning.changed)

    def _refresh(self) -> None:
        planning = self._planning
        campaign, origin = planning.model.campaign, planning.origin
        if planning.key not in campaign.atlas.galaxy.by_id:
            return
        system = campaign.atlas.system_map(planning.key)
        jump, coast = campaign.tariff.rate(Mode.SYSTEM_JUMP), campaign.tariff.rate(Mode.NORMAL_SPACE)
        figures = [Figure(tr("From {place}", place=name_of(system, origin)), ("", tr("Jump"), tr("Normal")))]
        for world in system.worlds:
            if days := system.grid.layout.distance(origin.hex, world.hex):
                jumping = f"{formats.duration(days * jump.seconds)} · {formats.fuel(days * jump.fuel)}"
                values = (f"{days} RT", jumping, formats.duration(days * coast.seconds))
                figures.append(Figure(world.name, values, role=""))
        self.table.show_figures(figures)
