"""Enterprises that change how their owner's craft fly."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Self

from rules.components import LEO, Board, Face, FuelStrip, Space
from rules.components import contract_effects as effects
from rules.components.effects import Effect
from rules.engine import Action, Refusal, Table, Total, View
from rules.engine.wording import count
from rules.modules.colonization.ffts import ffts
from rules.modules.colonization.hooks import Threat
from rules.modules.contracts.ledger import Business, abilities, enterprises
from rules.modules.contracts.terms import ELEVATOR
from rules.solar.factions import POWERSAT
from rules.solar.flight.launch import is_craft
from rules.solar.flight.mover import Drive, Risk, Terrain
from rules.solar.sites.claims import Claims, own_factory
from rules.solar.stacks import cargo
from rules.solar.stacks.model import Piece, Stack, Stacks, stack_name
from rules.solar.turn import check_unmoved

_SHIELDING = 2


def smooth_the_way(view: View, terrain: Terrain, stack: Stack) -> Terrain:
    seat, board = stack.owner, view[Board]
    if not enterprises(view, seat):
        return terrain
    safe = (*abilities(view, seat, effects.SafeAerobrakes), *abilities(view, seat, effects.SafeHazards))
    railways = [*ELEVATOR] if abilities(view, seat, effects.ElevatorAssist) else []
    if seat == view.game.active and view[Business].railway == (stack.id, stack.at):
        railways.append(stack.at)
    shared = view[Claims].factories() if abilities(view, seat, effects.LunaFactories) else []
    return terrain._replace(
        harmless=terrain.harmless.union(*(_made_safe(board, effect) for effect in safe)),
        railways=terrain.railways.union(railways),
        own_assists=terrain.own_assists.union(site for site in shared if board.sites[site].body == "Luna"),
    )


@lru_cache(maxsize=32)
def _made_safe(board: Board, effect: Effect) -> frozenset[str]:
    def is_safe(space: Space) -> bool:
        match effect:
            case effects.SafeHazards(word):
                return is_hazard_called(space, word)
            case effects.SafeAerobrakes(which) if space.hazard == "aerobrake":
                return which in ("all", space.zone) or (which == LEO and _leads_to_leo(board, space.id))
        return False

    return frozenset(space.id for space in board.spaces.values() if is_safe(space))


def is_hazard_called(space: Space, word: str) -> bool:
    return space.hazard == "crash" and bool({word, f"{word}s"} & set(space.name.casefold().split()))


def _leads_to_leo(board: Board, space: str) -> bool:
    return space == LEO or any(
        link.one_way and _leads_to_leo(board, link.end.id) for link in board.exits[space]
    )


def factory_pilots(view: View, spared: list[Risk], stack: Stack, risks: Sequence[Risk]) -> list[Risk]:
    if not abilities(view, stack.owner, effects.FactoryPilots):
        return spared
    factories, board = set(view[Claims].factories()), view[Board]
    crashes = [risk for risk in risks if risk.kind == "crash" and risk not in spared]
    return spared + [risk for risk in crashes if factories.intersection(board.adjacent(risk.at))][:1]


def tune_drive(view: View, drive: Drive, stack: Stack, face: Face | None, thrust: Total) -> Drive:
    seat = stack.owner
    if not enterprises(view, seat):
        return drive
    gigawatt = face is not None and face.kind == "gw-thruster"
    return drive._replace(
        belt_burns=sum(effect.belts for effect in abilities(view, seat, effects.BeltBurns)),
        pivots=drive.pivots + gigawatt * len(abilities(view, seat, effects.GigawattPivot)),
    )


def solar_laser(view: View, held: frozenset[str], seat: str) -> frozenset[str]:
    return held | {POWERSAT} if abilities(view, seat, effects.SolarLaser) else held


def shielding(view: View, amount: int, stack: Stack) -> int:
    return amount + _SHIELDING * len(abilities(view, stack.owner, effects.Shielded))


def immunity(view: View, sheltered: bool, stack: Stack, piece: Piece, threat: Threat) -> bool:
    radiation = threat in ("belt", "boost", "flare")
    return sheltered or (radiation and bool(abilities(view, stack.owner, effects.RadiationImmunity)))


def skyhook(view: View, seat: str, space: str) -> Iterator[str]:
    if space in ELEVATOR and abilities(view, seat, effects.Skyhook):
        yield from (end for end in ELEVATOR if end != space)


class ChargeRailway(Action, tag="charge-railway", frozen=True):
    """Spend water that is stored on the site, so that this turn's assist may pass the lander burns."""

    craft: str

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        stacks = view[Stacks].of(seat) if abilities(view, seat, effects.LaunchRailway) else ()
        return (cls(stack.id) for stack in stacks if is_craft(view, stack))

    def check(self, view: View, seat: str) -> None:
        if not abilities(view, seat, effects.LaunchRailway):
            raise Refusal("None of your enterprises is a launch railway.", "4B2")
        stack = view[Stacks].need(seat, self.craft)
        site = view[Board].site(stack.at)
        own_factory(view, seat, site, "4B2")
        check_unmoved(view, stack)
        if not view[Board].landers.intersection(view[Board].neighbours[site.id]) or not is_craft(view, stack):
            raise Refusal(f"Your {stack.name} has no lander burn to be launched through.", "4B2")
        if view[Business].railway == (stack.id, stack.at):
            raise Refusal("The railway is already charged for it.", "4B2")
        if (cost := self.cost(view, seat)) > (stored := len(self._water(view, seat))):
            text = f"The railway needs {count(cost, 'water FFT')} in your other stacks on {site.name}"
            raise Refusal(f"{text}, and they hold {stored}.", "4B2", needed=cost, stored=stored)

    def cost(self, view: View, seat: str) -> int:
        stack = view[Stacks].need(seat, self.craft)
        if tank := stack.tank:
            strip = view[FuelStrip]
            wet = tank.dry + strip.whole_tanks(tank.position, tank.dry)
            wet += tank.position > strip.position(wet)
        else:
            wet = cargo.dry_mass(view, stack.cards)
        return wet * (1 if "atmospheric" in view[Board].sites[stack.at].traits else 2)

    def describe(self, view: View, seat: str) -> str:
        return (
            f"Charge the launch railway for the {stack_name(self.craft)}: {self.cost(view, seat)} water FFTs"
        )

    def perform(self, table: Table, seat: str) -> None:
        stack, cost = table[Stacks].need(seat, self.craft), self.cost(table, seat)
        cargo.remove_cards(table, self._water(table, seat)[:cost])
        table[Business].railway = stack.id, stack.at
        text = f"{count(cost, 'water FFT')} charge the railway: {stack.title} may take an assist to orbit."
        table.announce("railway-charged", seat, text, at=stack.at)

    def _water(self, view: View, seat: str) -> list[Piece]:
        at = view[Stacks].need(seat, self.craft).at
        stores = [stack for stack in view[Stacks].at(at, seat) if stack.id != self.craft]
        return [piece for stack in stores for piece in ffts(view, stack, "water")]
