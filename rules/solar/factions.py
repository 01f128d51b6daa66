"""Each seat's crew and privileges, and the felonies that some privileges allow (B2, Glossary)."""

from collections.abc import Sequence
from typing import ClassVar

from rules.components import Board, Cards, Face, Site
from rules.components.effects import Privilege
from rules.engine import Consent, Part, Refusal, Table, View, seat_name
from rules.solar import hooks
from rules.solar.sites.claims import Claims
from rules.solar.stacks import cargo
from rules.solar.stacks.model import Piece, Stacks

COLOURS = ("white", "orange", "green", "red", "purple")
SIDES = ("legacy", "radical")
LAUNCH_FEES, SKUNKWORKS, POWERSAT, FELONIES, TAXES = (
    "launch-fees",
    "skunkworks",
    "powersat",
    "felonies",
    "taxes",
)
_IN_EVERY_GAME = frozenset((LAUNCH_FEES, SKUNKWORKS, POWERSAT, FELONIES, TAXES))


class Factions(Part):
    """`earned` holds privileges won in play, such as a power girdle's powersat."""

    key: ClassVar[str] = "factions"

    sides: dict[str, str] = {}
    earned: dict[str, list[str]] = {}


def crew_card(seat: str) -> str:
    return f"crew-{seat}"


def crew_face(view: View, seat: str) -> Face:
    return view[Cards][crew_card(seat)].faces[view[Factions].sides[seat]]


def printed_privileges(crew: Face) -> list[str]:
    return [privilege.name for privilege in crew.having(Privilege)]


def privileges(view: View, seat: str) -> frozenset[str]:
    """Any other privilege printed on a crew is granted by the rules that give it a meaning."""
    held = _IN_EVERY_GAME.intersection(printed_privileges(crew_face(view, seat)))
    return hooks.PRIVILEGES.of(view, held.union(view[Factions].earned.get(seat, [])), seat)


def has_privilege(view: View, seat: str, privilege: str) -> bool:
    return seat in view.playing and privilege in privileges(view, seat)


def holders(view: View, privilege: str) -> list[str]:
    return [seat for seat in view.playing if privilege in privileges(view, seat)]


def present_at(view: View, space: str) -> list[str]:
    """The seats with a human in this space. A colony is one."""
    seats = {piece.owner for stack in view[Stacks].at(space) for piece in cargo.humans(view, stack)}
    if (claim := view[Claims].held.get(space)) and claim.colony:
        seats.add(claim.owner)
    return [seat for seat in view.playing if seat in seats]


def is_felon(view: View, seat: str, human: Piece | None) -> bool:
    return hooks.FELON.of(view, has_privilege(view, seat, FELONIES), seat, human)


def check_felony(view: View, seat: str, space: str, crime: str, victim: str | None = None) -> None:
    here = [piece for stack in view[Stacks].at(space) for piece in stack.cards if piece.owner == seat]
    felon = is_felon(view, seat, None) or any(is_felon(view, seat, piece) for piece in here)
    if not (hooks.FELON_AGAINST.of(view, felon, seat, victim) if victim and victim != seat else felon):
        raise Refusal(f"{crime} is a felony, and your faction may not commit felonies.", "Felonies")
    if seat not in present_at(view, space):
        raise Refusal(f"{crime} needs one of your humans at {view[Board].label(space)}.", "Felonies")
    hooks.FELONY_HERE.check(view, seat, space)


def felony_vetoes(view: View, seat: str, space: str, victim: str, request: str, rule: str) -> list[Consent]:
    """Anyone else with a human there may prevent it (R90). Given silence, only the victim does."""
    others = [] if hooks.UNSTOPPABLE.of(view, False, seat) else present_at(view, space)
    return [
        Consent(other, "felony", request, rule, felony=True, assumed=other != victim)
        for other in others
        if other != seat
    ]


def chosen_side(view: View, side: str, card: str) -> str:
    return next((up for seat, up in view[Factions].sides.items() if crew_card(seat) == card), side)


def collect_launch_fees(table: Table, booster: str, pieces: Sequence[Piece]) -> None:
    _collect(table, LAUNCH_FEES, "a launch fee")


def collect_taxes(table: Table, builder: str, site: Site | None) -> None:
    _collect(table, TAXES, "tax")


def _collect(table: Table, privilege: str, name: str) -> None:
    for seat in holders(table, privilege):
        table.pay(None, seat, 1)
        table.announce("privilege-paid", seat, f"{seat_name(seat)} takes 1 WT as {name}.", wts=1)
