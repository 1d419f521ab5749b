"""Adding columns and rows to a galaxy. Those to the left and at the top renumber its hexes."""

from attrs import evolve, frozen

from fernstern.rules.maps.areas import Area, Grid
from fernstern.rules.maps.editing.grids import galaxy_grid
from fernstern.rules.maps.hexes import Hex, Layout
from fernstern.rules.maps.model import Galaxy
from fernstern.rules.messages import Message, Refusal, msg
from fernstern.rules.stored import stored

_OTHER_STAGGER = {
    Layout.EVEN_Q: Layout.ODD_Q,
    Layout.ODD_Q: Layout.EVEN_Q,
    Layout.EVEN_R: Layout.ODD_R,
    Layout.ODD_R: Layout.EVEN_R,
}


@stored("Growth")
@frozen
class Growth:
    """How many columns or rows are added on each side."""

    left: int = 0
    top: int = 0
    right: int = 0
    bottom: int = 0

    @property
    def renumbers(self) -> bool:
        return bool(self.left or self.top)

    @property
    def renumbering(self) -> Message:
        first = Hex(1, 1)
        return msg(
            "The map has grown, so hex {old} is now {new}, and so on.",
            old=str(first),
            new=str(self.hex(first)),
        )

    def hex(self, hex_: Hex) -> Hex:
        return Hex(hex_.col + self.left, hex_.row + self.top)

    def hexes(self, hexes: tuple[Hex, ...]) -> tuple[Hex, ...]:
        return tuple(map(self.hex, hexes))

    def area(self, area: Area) -> Area:
        return area.shifted(self.left, self.top)

    def grid(self, grid: Grid) -> Grid:
        """Where even columns become odd ones, the stagger changes too, so that all distances stay."""
        if min(self.left, self.top, self.right, self.bottom) < 0:
            raise Refusal(msg("A map cannot grow by less than nothing."))
        lanes = self.left if grid.layout.flat else self.top
        layout = _OTHER_STAGGER[grid.layout] if lanes % 2 else grid.layout
        return galaxy_grid(self.left + grid.columns + self.right, self.top + grid.rows + self.bottom, layout)

    def galaxy(self, galaxy: Galaxy) -> Galaxy:
        grid = self.grid(galaxy.grid)
        if not self.renumbers:
            return evolve(galaxy, grid=grid)
        return evolve(
            galaxy,
            grid=grid,
            systems=tuple(evolve(system, hex=self.hex(system.hex)) for system in galaxy.systems),
            paths=tuple(evolve(path, hexes=self.hexes(path.hexes)) for path in galaxy.paths),
            regions=tuple(evolve(region, area=self.area(region.area)) for region in galaxy.regions),
            no_go=self.area(galaxy.no_go),
        )
