"""The first edition's factories: several cubes each, and a product that is lost with them (8.4D).

A colony's dome stands for the second cube.
"""

from collections.abc import Iterator
from typing import Annotated, ClassVar, Self

from msgspec import Meta

from rules.components import Board, Site
from rules.engine import SETTLE, Action, Module, Part, Refusal, ScoreLine, Table, View, seat_name
from rules.engine.wording import count
from rules.modules.combat import hooks
from rules.modules.combat.model import DOME, FACTORY, RAYGUN, Force, Target, Weapon
from rules.solar import hooks as solar
from rules.solar.operations.produce import Produce
from rules.solar.sites.claims import SMALL_CUBES, Claims, own_factory, spare_cubes
from rules.solar.stacks import cargo
from rules.solar.stacks.model import Piece, Stacks

_CUBE = "cube"


class Works(Part):
    """By site: the cubes beyond a factory's second, and the card that it last produced."""

    key: ClassVar[str] = "works"
    in_positions: ClassVar[bool] = True

    extra: dict[str, Annotated[int, Meta(ge=0, le=SMALL_CUBES)]] = {}
    products: dict[str, str] = {}

    def check(self, view: View) -> None:
        for site in (*self.extra, *self.products):
            if site not in view[Claims].factories():
                raise Refusal(f"{view[Board].site(site).name} has no factory.", "8.4D")


def cubes_at(view: View, site: str) -> int:
    claim = view[Claims].held[site]
    return claim.factory + claim.colony + view[Works].extra.get(site, 0)


def extra_cubes(view: View, seat: str) -> int:
    return sum(view[Works].extra.get(site, 0) for site in view[Claims].factories(seat))


class AddCube(Action, tag="add-cube", frozen=True):
    """Settle more humans at a factory that already has its colony."""

    site: str

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        return map(cls, view[Claims].colonies(seat))

    def check(self, view: View, seat: str) -> None:
        site = view[Board].site(self.site)
        if not own_factory(view, seat, site, "8.4D").colony:
            raise Refusal(f"Found a colony on {site.name} first: that is its second cube.", "8.4D")
        if not self._settlers(view, seat):
            raise Refusal(f"Another cube takes your crew, and it is not on {site.name}.", "8.4D")
        if spare_cubes(view, seat) < 1:
            raise Refusal("All your cubes are in use, the big one included.", "B6")

    def describe(self, view: View, seat: str) -> str:
        settler = cargo.names_of(view, self._settlers(view, seat))
        return f"Settle {settler} on {view[Board].label(self.site)} as another factory cube"

    def perform(self, table: Table, seat: str) -> None:
        extra, place = table[Works].extra, table[Board].label(self.site)
        extra[self.site] = extra.get(self.site, 0) + 1
        text = f"{seat_name(seat)}'s factory on {place} grows to {cubes_at(table, self.site)} cubes."
        table.announce("cube-added", seat, text, at=self.site)
        cargo.decommission(table, self._settlers(table, seat), voluntary=True)

    def _settlers(self, view: View, seat: str) -> list[Piece]:
        return [piece for stack, piece in cargo.in_play(view, seat, "crew") if stack.at == self.site][:1]


def _as_cubes(view: View, force: Force, at: str) -> Force:
    """Each cube shields those beneath it from single shots, so the factory falls with the last."""
    factory = next((target for target in force.targets if target.kind == FACTORY), None)
    if factory is None or cubes_at(view, at) == 1:
        return force
    ids = [f"{_CUBE}-{number}" for number in range(cubes_at(view, at), 1, -1)]
    cubes = [
        factory._replace(
            id=cube,
            name=f"factory {cube.replace('-', ' ')}",
            kind=_CUBE,
            worth=factory.worth // 2,
            human=True,
            proof=(RAYGUN,) * bool(above),
            behind=tuple(ids[:above]),
        )
        for above, cube in enumerate(ids)
    ]
    others = [target for target in force.targets if target.kind not in (FACTORY, DOME)]
    guns = [Weapon(RAYGUN, cube.id, cube.name, cube.group, dice=1) for cube in cubes]
    return force._replace(
        weapons=(*(weapon for weapon in force.weapons if weapon.source != DOME), *guns),
        targets=(*others, *cubes, factory._replace(proof=(RAYGUN,), behind=tuple(ids))),
    )


def _remove_cube(table: Table, seat: str, at: str, target: Target) -> None:
    if target.kind != _CUBE:
        return
    if table[Works].extra.get(at):
        table[Works].extra[at] -= 1
    else:
        table[Claims].held[at].colony = False


def _tie_product(table: Table, seat: str, action: Action) -> None:
    if isinstance(action, Produce):
        others = {site: card for site, card in table[Works].products.items() if card != action.card}
        table[Works].products = {**others, action.site: action.card}


def _recall_product(table: Table, site: Site, owner: str, captor: str | None) -> None:
    card = table[Works].products.pop(site.id, "")
    stack = table[Stacks].holding(card)
    if stack and (piece := stack.piece(card)) and (piece.owner, piece.side) == (owner, "black"):
        name = cargo.face_of(table, piece).name
        text = f"Without its factory, {name} returns to {seat_name(owner)}'s hand, white side up."
        table.announce("product-lost", owner, text, card=card, at=stack.at)
        cargo.decommission(table, [piece], voluntary=False, hazard=True)


def _forget_lost_factories(table: Table) -> None:
    works, standing = table[Works], table[Claims].factories()
    works.extra = {site: cubes for site, cubes in works.extra.items() if cubes and site in standing}
    works.products = {site: card for site, card in works.products.items() if site in standing}


def _cubes_in_use(view: View, spare: int, seat: str) -> int:
    return spare - extra_cubes(view, seat)


def _check_tradable(view: View, site: Site) -> None:
    if view[Works].extra.get(site.id):
        raise Refusal(f"The factory on {site.name} has too many cubes to change hands.", "8.4D")


def _score_cubes(view: View, seat: str) -> Iterator[ScoreLine]:
    cubes = extra_cubes(view, seat)
    yield ScoreLine(count(cubes, "extra factory cube"), cubes)


CUBE_FACTORIES = Module(
    name="cube-factories",
    title="Factories of cubes",
    summary="A factory falls cube by cube, and its last product is lost with it.",
    sections=("8.4D",),
    needs=("combat",),
    parts=(Works,),
    actions=(AddCube,),
    hooks=(
        hooks.FORCE.on(_as_cubes),
        hooks.STRUCK.on(_remove_cube),
        hooks.FACTORY_LOST.on(_recall_product),
        solar.OPERATED.on(_tie_product),
        solar.SPARE_CUBES.on(_cubes_in_use),
        solar.SITE_TRADABLE.on(_check_tradable),
        solar.SCORE.on(_score_cubes),
        SETTLE.on(_forget_lost_factories),
    ),
)
