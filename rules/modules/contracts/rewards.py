"""What happens once, as a contract is fulfilled (4B2e)."""

from typing import ClassVar, Self

from rules.components import LEO, Board, Cards, Face
from rules.components import contract_effects as effects
from rules.components.effects import Effect
from rules.engine import Choice, Decision, Procedure, Refusal, Table, View, seat_name
from rules.engine.wording import count
from rules.modules.colonization.events import Event
from rules.modules.colonization.labs import check_promotable, promote
from rules.modules.contracts import hooks, terms
from rules.modules.contracts.abilities.isotopes import leave_isotopes
from rules.modules.contracts.company import company
from rules.modules.contracts.ledger import Ledger
from rules.modules.freighter.factories import add_cube
from rules.modules.freighter.fleet import big_cube
from rules.solar.hooks import Use
from rules.solar.sites.claims import Claims, spare_cubes
from rules.solar.sites.prospecting import Prospecting
from rules.solar.sites.staking import Staking
from rules.solar.stacks import cargo
from rules.solar.stacks.model import LEO_STACK, Piece, Stack

_DOUBLE_EDGED = (
    effects.BustTheSite,
    effects.ClearLuna,
    effects.CutBudget,
    effects.ExomigrateHere,
    effects.ExtortColony,
    effects.Kidnap,
    effects.SpendColonist,
    effects.SpendThruster,
)
_NOBODY = "nobody"


def needs_thought(face: Face) -> bool:
    return any(isinstance(effect, _DOUBLE_EDGED) for effect in face.effects)


class Settlement(Procedure, tag="contract-settlement"):
    """Takes a fulfilled contract's effects one by one. `party` lists the cards that met each of its needs."""

    committed: ClassVar[bool] = True

    seat: str
    card: str
    side: str
    at: str
    party: dict[str, list[str]]
    done: int = 0

    @classmethod
    def of(cls, view: View, carrier: Stack, face: Face) -> Self:
        needs = ("gw-thruster", "augmented", "target")
        party = {need: [piece.card for piece in company(view, carrier, need)] for need in needs}
        return cls(seat=carrier.owner, card=face.card, side=face.side, at=carrier.at, party=party)

    def advance(self, table: Table) -> None:
        pending = table[Cards][self.card].faces[self.side].effects[self.done :]
        if pending:
            self.done += 1
            self._settle(table, pending[0])
        else:
            self.finish()

    def answered(self, table: Table, decision: Decision) -> None:
        if (card := decision.reply.choice) == _NOBODY:
            return
        piece = cargo.locate(table, card)[1]
        match table[Cards][self.card].faces[self.side].effects[self.done - 1]:
            case effects.Kidnap(wts):
                table.push(Ransom(victim=piece.owner, wts=wts, at=self.at, colonist=card))
            case _:
                _spend(table, self.seat, [piece])

    def _settle(self, table: Table, effect: Effect) -> None:
        seat, at, name = self.seat, self.at, seat_name(self.seat)
        site, claims = table[Board].sites.get(at), table[Claims]
        match effect:
            case effects.BonusWts(wts):
                table.pay(None, seat, wts)
                table.announce("contract-bonus", seat, f"{name} takes {wts} WT.", wts=wts)
            case effects.IsotopeReward(tanks, "bank"):
                hooks.ISOTOPES_EARNED.fire(table, seat, tanks)
            case effects.IsotopeReward(tanks):
                leave_isotopes(table, seat, at, tanks)
            case effects.Delegates(votes):
                table[Ledger].votes[seat] = table[Ledger].votes.get(seat, 0) + votes
            case effects.ClaimTheSite() if site and terms.is_unexplored(table, site):
                table.push(Staking(seat=seat, site=at))
            case effects.BustTheSite() if site:
                claims.destroy(at)
                table.announce("busted", seat, f"{site.name} is busted.", at=at)
            case effects.ProspectAgain() if at in claims.busted:
                claims.busted.remove(at)
                table.push(Prospecting(seat=seat, at=at, platform="missile", sites=[at], rerolls=1))
            case effects.CutBudget() if victim := self._host(table):
                table.push(BudgetCut(event="budget-cuts", roll=0, victim=victim))
            case effects.ExtortColony(wts) if victim := self._host(table):
                table.push(Ransom(victim=victim, wts=wts, at=at))
            case effects.Kidnap():
                self._ask(table, "Which colonist is the target?", self.party["target"])
            case effects.SpendColonist():
                self._ask(table, "Which colonist is decommissioned?", self.party["augmented"])
            case effects.RetireColonist():
                own = [piece.card for _, piece in cargo.in_play(table, seat, "colonist")]
                self._ask(table, "Discard a colonist?", own, Choice(_NOBODY, "Keep them all"))
            case effects.SpendThruster() if self.party["gw-thruster"]:
                stack, thruster = cargo.locate(table, self.party["gw-thruster"][0])
                supports = cargo.choose_rig(table, stack, thruster, Use("move")).cards
                machines = [p for p in stack.cards if p.card in supports and not cargo.is_human(table, p)]
                _spend(table, seat, [thruster, *(p for p in machines if p is not thruster)])
            case effects.ClearLuna(wts):
                _clear_luna(table, wts)
            case effects.ImproveFleet():
                _improve_fleet(table, seat)

    def _host(self, view: View) -> str | None:
        """The owner of the isobank or colony visited: a rival, if there is a choice."""
        face = view[Cards][self.card].faces[self.side]
        if face.contract and face.contract.steps[-1].verb == "isobank":
            return isobank.owner if (isobank := hooks.ISOBANK.of(view, None)) else None
        owners = [colony.owner for colony in terms.colonies(view) if colony.at == self.at]
        return min(owners, key=lambda owner: owner == self.seat, default=None)

    def _ask(self, table: Table, prompt: str, cards: list[str], *first: Choice) -> None:
        pieces = [cargo.locate(table, card)[1] for card in cards]
        choices = [*first, *(Choice(piece.card, cargo.face_of(table, piece).name) for piece in pieces)]
        if choices:
            table.ask(
                self,
                Decision(
                    kind="contract-colonist",
                    seats=[self.seat],
                    prompt=prompt,
                    rule="4B2",
                    choices=choices,
                    timeout=choices[0].id,
                ),
            )


class BudgetCut(Event, tag="contract-budget-cut", kw_only=True):
    """Budget Cuts for one seat alone."""

    victim: str

    def advance(self, table: Table) -> None:
        if self.step != "start":
            self.finish()
            return
        self.step = "struck"
        table.announce("budget-cut", self.victim, f"{seat_name(self.victim)} suffers Budget Cuts.")
        self.ask_discard(table, self.victim)
        if self.victim in table[Ledger].bailed_out:
            table[Ledger].bailed_out.remove(self.victim)


class Ransom(Procedure, tag="ransom"):
    """Pay, or see a `colonist` sent to LEO or else the colony `at` a site lost. A Bernal can only pay."""

    committed: ClassVar[bool] = True

    victim: str
    wts: int
    at: str
    colonist: str | None = None

    def advance(self, table: Table) -> None:
        place, claim = table[Board].label(self.at), table[Claims].held.get(self.at)
        if self.colonist:
            loss = f"Let {cargo.card_name(table, self.colonist)} be sent to LEO"
        elif claim and claim.colony and claim.owner == self.victim:
            loss = f"Give up the colony on {place}"
        else:
            self._pay(table, min(self.wts, table.free_wts(self.victim)))
            return
        table.ask(
            self,
            Decision(
                kind="ransom",
                seats=[self.victim],
                prompt=f"A contract at {place} makes {seat_name(self.victim)} choose what to lose.",
                rule="4B2",
                choices=[Choice("pay", f"Pay {self.wts} WT", cost=self.wts), Choice("yield", loss)],
                timeout="pay" if table.wealth(self.victim) >= self.wts else "yield",
            ),
        )

    def answered(self, table: Table, decision: Decision) -> None:
        if decision.reply.choice == "pay":
            self._pay(table, self.wts)
            return
        self.finish()
        if self.colonist:
            piece = cargo.locate(table, self.colonist)[1]
            cargo.remove_cards(table, [piece])
            cargo.add_cards(table, self.victim, LEO_STACK, LEO, [piece])
            text = f"{cargo.face_of(table, piece).name} is sent to LEO."
        else:
            table[Claims].held[self.at].colony = False
            text = f"{seat_name(self.victim)} gives up the colony on {table[Board].label(self.at)}."
        table.announce("ransom-refused", self.victim, text, at=self.at)

    def _pay(self, table: Table, wts: int) -> None:
        self.finish()
        table.pay(self.victim, None, wts)
        table.announce("ransom-paid", self.victim, f"{seat_name(self.victim)} gives up {wts} WT.", wts=wts)


def _spend(table: Table, seat: str, pieces: list[Piece]) -> None:
    text = f"{seat_name(seat)} gives up {cargo.names_of(table, pieces)}."
    table.announce("contract-cost", seat, text, cards=[piece.card for piece in pieces])
    cargo.decommission(table, pieces, voluntary=True)


def _clear_luna(table: Table, wts: int) -> None:
    for site in map(table[Board].site, table[Claims].factories()):
        if site.body == "Luna":
            claim = table[Claims].held[site.id]
            lost = claim.factory + claim.colony
            claim.factory = claim.colony = False
            table.pay(None, claim.owner, wts * lost)
            what = f"{count(lost, 'building')} on {site.name}"
            text = f"{seat_name(claim.owner)} loses {what}, and is paid {wts * lost} WT."
            table.announce("luna-cleared", claim.owner, text, at=site.id, wts=wts * lost)


def _improve_fleet(table: Table, seat: str) -> None:
    freighter = big_cube(table, seat)
    if freighter and freighter[1].side != "purple":
        try:
            check_promotable(table, *freighter)
        except Refusal as refusal:
            table.announce("not-promoted", seat, f"The freighter cannot be promoted. {refusal}")
        else:
            promote(table, *freighter)
    elif freighter and spare_cubes(table, seat):
        add_cube(table, seat, at := terms.bank(table, seat))
        text = f"{seat_name(seat)} takes a mobile factory at {table[Board].label(at)}."
        table.announce("cube-built", seat, text, at=at)
