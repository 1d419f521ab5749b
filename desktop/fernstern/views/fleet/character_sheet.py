"""The sheet of one member of the crew."""

from fernstern.language import tr
from fernstern.models.campaign import CampaignModel
from fernstern.rules.starslayers.ships.crew import Character
from fernstern.views.fleet.cards import Sheet
from fernstern.views.fleet.character_cards import ChecksCard, OriginCard, RoleCard, ScoresCard
from fernstern.views.fleet.talents import TalentsCard


class CharacterSheet(Sheet):
    """An NPC with one value for all checks has the rest folded away."""

    def __init__(self, model: CampaignModel, who: Character) -> None:
        self._who, self._unfolded = who, ""
        self.role, self.checks = RoleCard(model, self.who), ChecksCard(model, self.who)
        origin, scores = OriginCard(model, self.who), ScoresCard(model, self.who)
        talents = TalentsCard(model, self.who)
        self._details = (origin, scores, talents)
        super().__init__((self.role, origin, self.checks, scores, talents), (0, 0, 1, 1, 1), (0, 0, 1, 2, 2))
        self.role.fold_toggled.connect(self._toggle_fold)

    def who(self) -> Character:
        return self._who

    def show_character(self, who: Character) -> None:
        self._who = who
        foldable = who.overall is not None and not who.player
        folded = foldable and self._unfolded != who.id
        self.role.fold.setVisible(foldable)
        self.role.fold.setText(tr("Show the whole sheet") if folded else tr("Fold the sheet away"))
        for card in self._details:
            card.setVisible(not folded)
        self.refresh()

    def _toggle_fold(self) -> None:
        self._unfolded = "" if self._unfolded == self._who.id else self._who.id
        self.show_character(self._who)
