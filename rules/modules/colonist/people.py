"""Colonists in space: their work, votes, limit and fate (R2-R6), and the robots' emancipation (N3)."""

from collections.abc import Iterator, Sequence
from typing import ClassVar, Self

from rules.components import Cards, Site
from rules.components.advanced_effects import Caretaker, Suffragist
from rules.components.cards import is_token
from rules.engine import Action, Part, Refusal, Table, View, seat_name
from rules.engine.wording import count
from rules.modules.colonization import hooks
from rules.modules.colonization.hooks import Operator
from rules.modules.colonization.politics import at_war, in_power
from rules.solar.operations.free_market import Sell
from rules.solar.operations.operation import Operation
from rules.solar.sites.claims import Claims, spare_domes
from rules.solar.stacks import cargo
from rules.solar.stacks.model import Piece, Stacks
from rules.solar.stacks.scrap import check_may_scrap
from rules.solar.turn import Turn

COLONIST = "colonist"


class Emancipation(Part):
    key: ClassVar[str] = "emancipation"

    by: str | None = None


def colonists(view: View, seat: str | None = None) -> list[Piece]:
    return [piece for _, piece in cargo.in_play(view, seat, COLONIST)]


def is_robot(view: View, piece: Piece) -> bool:
    card = view[Cards][piece.card]
    return card.kind == COLONIST and not card.is_human


def loyalty(view: View, piece: Piece) -> str | None:
    """In peacetime. Robots are loyal to their emancipator, if they have one."""
    return view[Emancipation].by if is_robot(view, piece) else cargo.face_of(view, piece).loyalty


def colonist_limit(view: View, seat: str) -> int:
    return hooks.COLONIST_LIMIT.of(view, 1, seat)


def purple_cards(view: View) -> int:
    """An Ersatz and small cubes are not cards (R117)."""
    return sum(piece.side == "purple" and not is_token(piece.card) for _, piece in cargo.in_play(view))


def emancipated(view: View, human: bool, piece: Piece) -> bool:
    return human or (view[Emancipation].by is not None and is_robot(view, piece))


def workers(view: View, seat: str, action: Action) -> Iterator[Operator]:
    wanted = action.specialties if isinstance(action, Operation) else ()
    for piece in colonists(view, seat):
        yield from (
            Operator(piece.card, skill) for skill in cargo.face_of(view, piece).specialties if skill in wanted
        )


def votes(view: View) -> Iterator[tuple[str, int]]:
    for piece in colonists(view):
        side = piece.owner if at_war(view) else loyalty(view, piece)
        if side and cargo.is_human(view, piece):
            yield side, cargo.face_of(view, piece).votes


def check_limit(view: View, seat: str, pieces: Sequence[Piece]) -> None:
    """Tested only as colonists arrive; an existing excess stays (R96)."""
    arriving = [
        piece for piece in pieces if view[Cards][piece.card].kind == COLONIST and not is_robot(view, piece)
    ]
    if not arriving:
        return
    present = [piece for piece in colonists(view, seat) if not is_robot(view, piece)]
    if len(present) + len(arriving) > (limit := colonist_limit(view, seat)):
        text = f"{seat_name(seat)} may have {count(limit, 'human colonist')} in space and has {len(present)}."
        raise Refusal(f"{text} A promoted Bernal supports half its dirtside hydration.", "R4", limit=limit)


def go_to_the_deck(view: View, to_deck: bool, piece: Piece) -> bool:
    if view[Cards][piece.card].kind != COLONIST or not cargo.is_human(view, piece):
        return to_deck
    return not cargo.effects_of(view, piece.owner, Caretaker)


def settle_new_factory(table: Table, site: Site, spent: Sequence[Piece]) -> None:
    """A human whose on-board reactor goes into a factory stays on as its colony (R3)."""
    claim = table[Claims].held[site.id]
    settlers = [piece for piece in spent if cargo.is_human(table, piece)]
    if settlers and spare_domes(table, claim.owner) > 0:
        claim.colony = True
        table[Turn].founded.append(site.id)
        names = cargo.names_of(table, settlers)
        text = f"{seat_name(claim.owner)} founds a colony on {site.name} with {names}."
        table.announce("colony-founded", claim.owner, text, at=site.id)


def free_robots_are_not_scrap(view: View, seat: str, action: Action) -> None:
    """Selling a product decommissions it, which for an emancipated robot is a felony (R118)."""
    if isinstance(action, Sell) and view[Stacks].holding(action.card):
        stack, piece = cargo.locate(view, action.card)
        check_may_scrap(view, seat, piece, stack.at)


class Suffrage(Operation, tag="suffrage", frozen=True):
    specialties: ClassVar[tuple[str, ...]] = ("science",)

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        yield cls()

    def check_operation(self, view: View, seat: str) -> None:
        if emancipator := view[Emancipation].by:
            raise Refusal(f"{seat_name(emancipator)} has already emancipated the robots.", "N3")
        self.check_standing(view, seat)
        if not any(is_robot(view, piece) for piece in colonists(view)):
            raise Refusal("There is no robot colonist in play to emancipate.", "N3")
        if purple_cards(view) < 2:
            raise Refusal("The roll must be below the number of purple cards in play, so it needs two.", "N3")

    def check_standing(self, view: View, seat: str) -> None:
        if (price := hooks.SUFFRAGE_PRICE.of(view, None, seat)) is not None:
            if price > (wts := view.wealth(seat)):
                raise Refusal(
                    f"Lobbying for Suffrage costs {price} WT and you have {wts}.", "V0", price=price
                )
        elif in_power(view) != seat and not cargo.effects_of(view, seat, Suffragist):
            raise Refusal("Only the faction in power can attempt Suffrage.", "N3")

    def describe(self, view: View, seat: str) -> str:
        price = hooks.SUFFRAGE_PRICE.of(view, None, seat)
        cost = f" for {price} WT" if price else ""
        return f"Try to emancipate the robots ({min(6, purple_cards(view) - 1) / 6:.0%}){cost}"

    def operate(self, table: Table, seat: str) -> None:
        table.pay(seat, None, hooks.SUFFRAGE_PRICE.of(table, None, seat) or 0)
        roll, needed = table.roll("Suffrage"), purple_cards(table)
        if roll < needed:
            table[Emancipation].by = seat
        verdict = f"{seat_name(seat)} emancipates the robots" if roll < needed else "it fails"
        table.announce("suffrage", seat, f"Suffrage needs less than {needed}: rolled {roll}, so {verdict}.")
