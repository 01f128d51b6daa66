"""Flying the rocket, and giving it up when it has nowhere left to go."""

from collections.abc import Iterator

from rules.components import LEO, Cards
from rules.computer.advisers.scoring import prospects
from rules.computer.answers.hazards import worth_insuring
from rules.computer.missions.piloting import Heading, best_heading
from rules.computer.worth import years_left
from rules.engine import Action, Refusal, View
from rules.planning import imagined_rocket
from rules.solar.flight.hazards import HAZARD_FEE
from rules.solar.stacks import cargo
from rules.solar.stacks.model import OUTPOST, ROCKET, Stack, Stacks
from rules.solar.stacks.scrap import Decommission, WithdrawRocket
from rules.solar.stacks.transfer import Transfer
from rules.solar.turn import Turn, check_unmoved


def fly_rocket(view: View, seat: str) -> Iterator[Action]:
    rocket = view[Stacks].get(seat, ROCKET)
    if rocket is None or rocket.at == cargo.depot(view, seat) or has_moved(view, rocket):
        return
    heading = best_heading(view, rocket)
    if heading and not heading.plan.legs:
        here = [prospect for _, prospect in prospects(view, seat) if rocket.at in prospect.sites]
        if here or view[Turn].operations:
            yield from sorted(here, key=lambda prospect: -prospect.chances(view)[rocket.at])
            return
        heading = best_heading(view, rocket, may_stay=False)
    yield from next_leg(view, rocket, heading) if heading else _give_up(view, rocket)


def revive_outposts(view: View, seat: str) -> Iterator[Action]:
    """Make a rocket of an outpost that could fly somewhere useful."""
    if view[Stacks].get(seat, ROCKET):
        return
    for outpost in view[Stacks].outposts(seat):
        if outpost.at == LEO or has_moved(view, outpost) or any(p.owner != seat for p in outpost.cards):
            continue
        try:
            rocket = imagined_rocket(view, seat, [(p.card, p.side) for p in outpost.cards], at=outpost.at)
        except Refusal:
            continue
        heading = best_heading(view, rocket)
        if heading and heading.plan.legs:
            yield Transfer(tuple(piece.card for piece in outpost.cards), ROCKET)


def next_leg(view: View, rocket: Stack, heading: Heading) -> Iterator[Action]:
    """Unless it is better to wait for the WTs that will pay its hazards off."""
    leg = heading.plan.legs[0]
    short = HAZARD_FEE * len(leg.hazards) > view.game.wts[rocket.owner]
    time_to_spare = years_left(view) > heading.plan.years + heading.goal.operations
    if leg.year == 1 and not (short and time_to_spare and worth_insuring(view, rocket)):
        yield leg.action


def has_moved(view: View, stack: Stack) -> bool:
    try:
        check_unmoved(view, stack)
    except Refusal:
        return True
    return False


def _give_up(view: View, rocket: Stack) -> Iterator[Action]:
    """Refineries go first, since a lighter rocket may still get somewhere."""
    cards = [piece.card for piece in rocket.cards]
    own = [piece.card for piece in rocket.cards if piece.owner == rocket.owner]
    yield from (Decommission((card,)) for card in own if view[Cards][card].kind == "refinery")
    yield Decommission(tuple(own))
    yield Decommission(tuple(card for card in own if not view[Cards][card].is_human))
    yield Transfer(tuple(cards), OUTPOST)
    yield WithdrawRocket()
