"""Where a card can be promoted, and the augmented colonists that it takes (4D7)."""

from collections.abc import Iterator
from typing import ClassVar

from rules.components import Board, Cards, Site
from rules.engine import Action, Choice, Decision, Procedure, Refusal, Table, View, seat_name
from rules.engine.wording import count
from rules.modules.bernal.promotion import PromoteBernal
from rules.modules.bernal.stations import bernal_card, is_promoted
from rules.modules.colonist.people import COLONIST
from rules.modules.colonization.hooks import Lab
from rules.modules.colonization.labs import Promote, Promotion, promote
from rules.modules.contracts.terms import anchored_bernals
from rules.modules.gigawatt.isotopes import GW_THRUSTER
from rules.modules.realism.helium import HELIUM, HELIUM_SITES
from rules.modules.spaceborn.chits import augmented, chits_on
from rules.solar import hooks
from rules.solar.flight.hazards import hazard_fee
from rules.solar.sites.claims import Claims, spectral_of
from rules.solar.stacks import cargo
from rules.solar.stacks.model import Piece

NEEDED = {COLONIST: 1, "freighter": 2, "bernal": 3, GW_THRUSTER: 4}


def is_of_type(view: View, site: Site, colony: str) -> bool:
    """The sites that X6 makes H serve as that type whether or not it is played."""
    return colony in (*site.traits, spectral_of(view, site)) or (colony == HELIUM and site.id in HELIUM_SITES)


def promotion_sites(view: View, piece: Piece) -> Iterator[Lab]:
    if colony := cargo.face_of(view, piece).promotion_colony:
        for site, claim in view[Claims].held.items():
            if claim.colony and is_of_type(view, view[Board].sites[site], colony):
                yield Lab(site, claim.owner)
        yield from (Lab(each.at, each.owner) for each in anchored_bernals(view) if is_promoted(view, each))


def promoters(view: View, card: str) -> list[Piece]:
    """The augmented colonists whose chits count. A colonist promotes itself."""
    stack, piece = cargo.locate(view, card)
    here = cargo.same_space(view, piece.owner, stack.at)
    present = [each for each in augmented(view, piece.owner) if cargo.locate(view, each.card)[0].at in here]
    return [each for each in present if each.card == card or view[Cards][card].kind != COLONIST]


def check_augmented(view: View, seat: str, action: Action) -> None:
    if not isinstance(action, Promote | PromoteBernal):
        return
    card = action.card if isinstance(action, Promote) else bernal_card(seat)
    kind, name = view[Cards][card].kind, cargo.card_name(view, card)
    if (have := len(chits_on(view, promoters(view, card)))) < (needed := NEEDED[kind]):
        if kind == COLONIST:
            raise Refusal(f"{name} needs an augmentation before it can be promoted.", "4D7")
        text = f"Promoting {name} takes your colonists there with {count(needed, 'different augmentation')}"
        raise Refusal(f"{text}, and they have {have}.", "4D7", needed=needed, have=have)


def add_the_risk(view: View, frame: Procedure) -> Procedure:
    if isinstance(frame, Promotion) and view[Cards][frame.card].kind == GW_THRUSTER:
        return TerawattTrial(card=frame.card)
    return frame


class TerawattTrial(Procedure, tag="terawatt-trial"):
    """A hazard roll, which may be paid off. A 1 costs the colonists, and the thruster stays as it was."""

    committed: ClassVar[bool] = True

    card: str

    def advance(self, table: Table) -> None:
        seat = cargo.locate(table, self.card)[1].owner
        fee, team = hazard_fee(table, seat), cargo.names_of(table, promoters(table, self.card))
        table.ask(
            self,
            Decision(
                kind="terawatt-trial",
                seats=[seat],
                prompt=f"Promoting {cargo.card_name(table, self.card)} is a hazard: a 1 would cost {team}.",
                rule="4D7",
                choices=[Choice("pay", f"Pay {fee} WT", cost=fee), Choice("roll", "Roll")],
                timeout="pay" if table.free_wts(seat) >= fee else "roll",
            ),
        )

    def answered(self, table: Table, decision: Decision) -> None:
        self.finish()
        stack, piece = cargo.locate(table, self.card)
        seat = piece.owner
        if decision.reply.choice == "pay":
            table.pay(seat, None, fee := hazard_fee(table, seat))
            text = f"{seat_name(seat)} pays {fee} WT for a safe trial."
            table.announce("hazard-paid", seat, text, at=stack.at, wts=fee)
            hooks.HAZARD_PAID.fire(table, seat)
        else:
            roll, team = table.roll("the terawatt trial"), promoters(table, self.card)
            verdict = f"disaster for {cargo.names_of(table, team)}" if roll == 1 else "safe"
            text = f"The terawatt trial: rolled {roll}, {verdict}."
            table.announce("hazard-rolled", seat, text, at=stack.at, roll=roll)
            if roll == 1:
                cargo.decommission(table, team, voluntary=False, hazard=True)
                return
        promote(table, stack, piece)
