"""Random actions that no menu lists. Many are illegal, and the random player drops those."""

from collections.abc import Callable, Sequence
from random import Random
from typing import TypeVar, get_args

from msgspec.structs import replace

from rules.components import LEO
from rules.engine import Action, Refusal, View, offers
from rules.solar.deals import Goods, Propose, open_deals
from rules.solar.factions import POWERSAT, holders
from rules.solar.flight.course import Drop, fates, plot
from rules.solar.flight.fly import Fly
from rules.solar.flight.launch import Launch, launches, terrain
from rules.solar.flight.voyage import HazardPolicy
from rules.solar.operations.boost import Boost
from rules.solar.operations.prospect import Prospect
from rules.solar.operations.refuel import Refuel
from rules.solar.operations.research import Research, patents_in_hand
from rules.solar.sites.claims import Claims
from rules.solar.stacks import cargo
from rules.solar.stacks.fuel import DumpFuel
from rules.solar.stacks.model import LEO_STACK, OUTPOST, ROCKET, Stack, Stacks
from rules.solar.stacks.transfer import Transfer
from rules.solar.turn import Concede

T = TypeVar("T")
Improviser = Callable[[View, str, Random], Action | None]

_LONGEST_FLIGHT = 12


def _flight(view: View, seat: str, rng: Random) -> Action | None:
    # Asking the menu which craft can move keeps this right for kinds of craft that modules add.
    shortest = [fly for fly in offers(view, seat, [Fly]) if isinstance(fly, Fly)]
    if not shortest:
        return None
    fly = rng.choice(shortest)
    stack = view[Stacks].need(seat, fly.craft)
    launch = _launch(view, stack, rng)
    try:
        path = _wander(view, stack, launch, rng)
    except Refusal:
        launch, path = fly.launch, fly.path
    if skims := [space for space, _ in terrain(view, stack, borrowing=False).skims if space in path]:
        launch = replace(launch, skim=rng.choice(["", *skims]))
    drops: tuple[Drop, ...] = ()
    if len(path) > 1 and rng.random() < 0.15:
        cards = _some(rng, [piece.card for piece in stack.cards], least=1)
        fate = rng.choice(fates(view, stack))
        drops = (Drop(rng.randrange(1, len(path)), cards, fate == "outpost", fate == "fuel"),)
    return replace(fly, path=path, launch=launch, drops=drops, hazards=rng.choice(get_args(HazardPolicy)))


def _launch(view: View, stack: Stack, rng: Random) -> Launch:
    launch = rng.choice([launch for launch, _ in launches(view, stack)] or [Launch()])
    dump = rng.randint(0, cargo.fuel_steps(view, stack)) if rng.random() < 0.1 else 0
    return replace(launch, dump=dump, push=_borrowed_push(view, stack.owner, rng))


def _wander(view: View, stack: Stack, launch: Launch, rng: Random) -> tuple[str, ...]:
    path: tuple[str, ...] = ()
    length = rng.randint(1, _LONGEST_FLIGHT)
    course = plot(view, stack, launch, path)
    while (len(path) < length or not course.mover.may_stop(course.flight)) and (onward := course.onward()):
        path += (rng.choice(onward),)
        course = plot(view, stack, launch, path)
    return path


def _deal(view: View, seat: str, rng: Random) -> Action | None:
    received = [(asked, deal.proposer) for asked, deal in open_deals(view) if deal.partner == seat]
    if not _rivals(view, seat):
        return None
    counters, partner = rng.choice(received or [(None, rng.choice(_rivals(view, seat)))])
    swapped = rng.randint(0, min(1, *(len(patents_in_hand(view, side)) for side in (seat, partner))))
    give, take = (_goods(view, side, swapped, rng) for side in (seat, partner))
    return Propose(partner, give, take, rng.choice(["", "", "A push next year"]), counters)


def _goods(view: View, seat: str, patents: int, rng: Random) -> Goods:
    in_stacks = [piece.card for stack in view[Stacks].of(seat) for piece in stack.cards]
    return Goods(
        wts=rng.randint(0, min(5, view.game.wts[seat])),
        hand=tuple(rng.sample(patents_in_hand(view, seat), patents)),
        cargo=_some(rng, in_stacks)[:2] if rng.random() < 0.3 else (),
        sites=_some(rng, view[Claims].of(seat))[:2] if rng.random() < 0.3 else (),
    )


def _transfer(view: View, seat: str, rng: Random) -> Action | None:
    """Any cards in one space, to anybody's stack there."""
    own = view[Stacks].of(seat)
    if not own:
        return None
    at = rng.choice(own).at
    here = view[Stacks].at(at)
    cards = _some(rng, [piece.card for piece in rng.choice(here).cards], least=1)
    owner = rng.choice([seat, *(stack.owner for stack in here), rng.choice(view.playing)])
    targets = [ROCKET, LEO_STACK if at == LEO else OUTPOST, *(s.id for s in here if s.owner == owner)]
    return Transfer(cards, rng.choice(targets), None if owner == seat else owner)


def _boost(view: View, seat: str, rng: Random) -> Action | None:
    return Boost(_some(rng, view.game.hands[seat], least=1), rng.choice([ROCKET, LEO_STACK]))


def _research(view: View, seat: str, rng: Random) -> Action | None:
    return Research(rng.choice(list(view.game.decks)), rng.randint(0, min(3, view.game.wts[seat])))


def _dump(view: View, seat: str, rng: Random) -> Action | None:
    return DumpFuel(rng.randint(1, 3), whole_tanks=rng.random() < 0.5)


def _prospect(view: View, seat: str, rng: Random) -> Action | None:
    listed = list(Prospect.candidates(view, seat))
    if not listed:
        return None
    prospect = rng.choice(listed)
    return replace(prospect, sites=_some(rng, prospect.sites, least=1), push=_borrowed_push(view, seat, rng))


def _refuel(view: View, seat: str, rng: Random) -> Action | None:
    listed = list(Refuel.candidates(view, seat))
    if not listed:
        return None
    return replace(rng.choice(listed), most=rng.randint(1, 8), push=_borrowed_push(view, seat, rng))


def _borrowed_push(view: View, seat: str, rng: Random) -> str | None:
    lenders = [holder for holder in holders(view, POWERSAT) if holder != seat]
    return rng.choice(lenders) if lenders and rng.random() < 0.2 else None


def _rivals(view: View, seat: str) -> list[str]:
    return [other for other in view.playing if other != seat]


def _some(rng: Random, items: Sequence[T], least: int = 0) -> tuple[T, ...]:
    return tuple(rng.sample(items, rng.randint(min(least, len(items)), len(items))))


IMPROVISERS: dict[str, Improviser] = {
    Fly.kind(): _flight,
    Propose.kind(): _deal,
    Transfer.kind(): _transfer,
    Boost.kind(): _boost,
    Research.kind(): _research,
    DumpFuel.kind(): _dump,
    Prospect.kind(): _prospect,
    Refuel.kind(): _refuel,
    Concede.kind(): lambda view, seat, rng: Concede(),
}
"""By kind of action. A kind that is not here is played from its menu alone."""
