"""What a hit does: cards decommissioned or stolen, and factories and colonies destroyed or captured."""

from collections.abc import Sequence
from typing import ClassVar

from msgspec.structs import replace

from rules.components import Board
from rules.engine import Choice, Decision, Procedure, Refusal, Table, View, seat_name
from rules.modules.combat import domes, hooks
from rules.modules.combat.forces import factory_cube
from rules.modules.combat.model import CARD, DOME, FACTORY, Target
from rules.modules.freighter.factories import add_cube
from rules.modules.freighter.fleet import Fleet, is_cube
from rules.solar import hooks as solar
from rules.solar.sites.claims import (
    Claim,
    Claims,
    exploitation_value,
    spare_cubes,
    spare_domes,
    withdraw_claim,
)
from rules.solar.stacks import cargo
from rules.solar.stacks.model import Piece, Stack


def destroy(table: Table, victim: str, at: str, targets: Sequence[Target]) -> None:
    """The factory goes last, so that a dome hit with it is not left stranded."""
    pieces = [cargo.locate(table, target.id)[1] for target in targets if target.kind == CARD]
    cargo.decommission(table, pieces, voluntary=False)
    for target in sorted(targets, key=lambda target: target.kind == FACTORY):
        if target.kind == FACTORY:
            destroy_factory(table, at)
        elif target.kind == DOME:
            domes.remove_dome(table, victim, at)
        elif target.kind != CARD:
            hooks.STRUCK.fire(table, victim, at, target)


def destroy_factory(table: Table, at: str) -> None:
    claim, site = table[Claims].held[at], table[Board].sites[at]
    _unseat_cube(table, at)
    if claim.colony:
        domes.strand_dome(table, claim.owner, at)
    claim.factory = claim.colony = False
    text = f"{seat_name(claim.owner)}'s factory on {site.name} is destroyed, and the claim stays."
    track = f"The {site.spectral} track stands at {exploitation_value(table, site.spectral)}."
    table.announce("factory-destroyed", claim.owner, f"{text} {track}", at=at)
    hooks.FACTORY_LOST.fire(table, site, claim.owner, None)


def board(table: Table, raider: Stack, seat: str, victim: str, target: Target) -> None:
    """A buggy of the `raider` stack has succeeded. What cannot be carried off is destroyed (R140)."""
    at, piece = raider.at, cargo.locate(table, target.id)[1] if target.kind == CARD else None
    if target.kind == FACTORY and spare_cubes(table, seat) > 0:
        table.push(Capture(seat=seat, site=at))
    elif target.kind == DOME and spare_domes(table, seat) > 0:
        domes.remove_dome(table, victim, at)
        domes.strand_dome(table, seat, at)
        _announce(table, "colony-captured", seat, victim, target.name, at)
        domes.rehouse_domes(table)
    elif piece and target.loot and _can_stow(table, raider, replace(piece, owner=seat)):
        cargo.remove_cards(table, [piece])
        cargo.add_cards(table, raider.owner, raider.id, at, [replace(piece, owner=seat)])
        _announce(table, "stolen", seat, victim, target.name, at)
    else:
        destroy(table, victim, at, [target])
        if piece and is_cube(table, piece) and seat in table[Fleet].promoted and spare_cubes(table, seat) > 0:
            add_cube(table, seat, at)
            _announce(table, "cube-captured", seat, victim, target.name, at)


class Capture(Procedure, tag="factory-capture"):
    """The captor needs a claim disc, and may withdraw one to free it (B6)."""

    committed: ClassVar[bool] = True

    seat: str
    site: str

    def advance(self, table: Table) -> None:
        claims, board = table[Claims], table[Board]
        if self.site not in claims.factories():
            self.finish()
        elif claims.spare_discs(self.seat) > 0:
            self._take_over(table)
        else:
            choices = [Choice(it, f"Withdraw {board.label(it)}") for it in claims.withdrawable(self.seat)]
            table.ask(
                self,
                Decision(
                    kind="withdraw-claim",
                    seats=[self.seat],
                    prompt=f"No claim disc is spare. Withdraw one to capture {board.label(self.site)}?",
                    rule="T5",
                    choices=[*choices, Choice("forgo", "Destroy the factory instead")],
                    timeout="forgo",
                    about={"site": self.site},
                ),
            )

    def answered(self, table: Table, decision: Decision) -> None:
        if decision.reply.choice == "forgo":
            destroy_factory(table, self.site)
        else:
            withdraw_claim(table, self.seat, decision.reply.choice)

    def _take_over(self, table: Table) -> None:
        self.finish()
        victim = table[Claims].held[self.site].owner
        _unseat_cube(table, self.site)
        table[Claims].held[self.site] = Claim(self.seat, factory=True)
        _announce(table, "factory-captured", self.seat, victim, "the factory and its claim", self.site)
        domes.rehouse_domes(table)
        hooks.FACTORY_LOST.fire(table, table[Board].sites[self.site], victim, self.seat)


def _unseat_cube(table: Table, site: str) -> None:
    if card := factory_cube(table, site):
        del table[Fleet].seated[site]
        cargo.decommission(table, [cargo.locate(table, card)[1]], voluntary=False)


def _can_stow(view: View, raider: Stack, piece: Piece) -> bool:
    try:
        solar.ACQUIRABLE.check(view, piece.owner, [piece])
        cargo.check_destination(view, raider.owner, raider.id, raider.at, [piece])
    except Refusal:
        return False
    return True


def _announce(table: Table, kind: str, seat: str, victim: str, prize: str, at: str) -> None:
    text = f"{seat_name(seat)} takes {prize} from {seat_name(victim)} at {table[Board].label(at)}."
    table.announce(kind, seat, text, at=at, victim=victim)
