"""Following a saved plan from turn to turn."""

from msgspec import Struct
from msgspec.structs import replace

from rules.components import Board, Cards
from rules.engine import Refusal, View
from rules.engine.wording import count, listed
from rules.planning.legs import standing_of
from rules.planning.plans import Leg, Plan, Standing, Trip
from rules.planning.seasons import first_year
from rules.solar.operations.refuel import Refuel
from rules.solar.stacks.model import Stacks, stack_name


class Progress(Struct, frozen=True):
    """Either the next `leg`, or the `change` that has spoilt the plan, or neither if it is complete.

    `done` counts the legs behind, and `trip` is what remains, ready to be planned afresh. A leg may
    have to `wait` some years for its season.
    """

    done: int
    trip: Trip
    leg: Leg | None = None
    change: str = ""
    wait: int = 0

    @property
    def arrived(self) -> bool:
        return self.leg is None and not self.change


def next_leg(view: View, plan: Plan, done: int = 0) -> Progress:
    """The leg is found from how the craft stands, so delays and undoing do no harm.

    `done` is the legs known to have been taken. It matters when a plan stands the same way twice, and to
    the wording of a change. Whether the leg may be taken in this very turn is for `check` to say.
    """
    legs, done = plan.legs, max(0, min(done, len(plan.legs)))
    stack = view[Stacks].get(plan.owner, plan.craft)
    if stack is None:
        return _progress(plan, done, change=f"The {stack_name(plan.craft)} is gone.")
    if not legs:
        moved = f"The {stack.name} has left {view[Board].label(plan.trip.to)}."
        return _progress(plan, 0, change="" if stack.at == plan.trip.to else moved)
    now, expected = standing_of(view, stack), [*(leg.before for leg in legs), legs[-1].after]
    likeliest = [*range(done, len(expected)), *reversed(range(done))]
    if now not in expected:
        done = next((n for n in likeliest if expected[n].at == now.at), done)
        if done == len(legs) and now.at == plan.trip.to:
            return _progress(plan, done)
        return _progress(plan, done, change=f"The {stack.name} {_difference(view, now, expected[done])}.")
    done = next(n for n in likeliest if expected[n] == now)
    if done == len(legs):
        return _progress(plan, done)
    if (wait := legs[done].due - first_year(view, plan.owner)) > 0:
        return replace(_progress(plan, done, legs[done]), wait=wait)
    view = view.supposing(year=first_year(view, plan.owner))
    change = _spoilt(view, plan.owner, legs[done])
    return _progress(plan, done, None if change else legs[done], change)


def _progress(plan: Plan, done: int, leg: Leg | None = None, change: str = "") -> Progress:
    passed = plan.legs[done - 1].waypoints if done else 0
    return Progress(done, replace(plan.trip, via=plan.trip.via[passed:]), leg, change)


def _difference(view: View, now: Standing, planned: Standing) -> str:
    def names(cards: set[tuple[str, str]]) -> str:
        return listed(view[Cards][card].faces[side].name for card, side in sorted(cards))

    board, changes = view[Board], []
    if now.at != planned.at:
        changes.append(f"is at {board.label(now.at)} instead of {board.label(planned.at)}")
    if lost := set(planned.cards) - set(now.cards):
        changes.append(f"no longer carries {names(lost)}")
    if gained := set(now.cards) - set(planned.cards):
        changes.append(f"now carries {names(gained)}")
    if now.fuel != planned.fuel:
        changes.append(f"has {count(now.fuel, 'step')} of fuel instead of {planned.fuel}")
    elif now.grade != planned.grade:
        changes.append(f"holds {now.grade} instead of {planned.grade}")
    return listed(changes or [f"has wet mass {now.wet_mass} instead of {planned.wet_mass}"])


def _spoilt(view: View, seat: str, leg: Leg) -> str:
    """The craft is as planned, but a factory, a powersat or the season may not be."""
    action = leg.action
    try:
        if isinstance(action, Refuel):
            action.check_operation(view, seat)
            if (tanks := action.tanks(view, seat)) != leg.tanks:
                return f"Refuelling now gives {count(tanks, 'tank')} instead of {leg.tanks}."
        else:
            course = action.course(view, seat)
            if (risks := len(course.risks)) > len(leg.hazards):
                return f"The next move now has {count(risks, 'hazard')} instead of {len(leg.hazards)}."
            if course.flight.tmps > leg.burns:
                return "A flyby that the next move counted on is out of season."
            if (radiation := course.damage_chance(view)) > leg.radiation:
                return f"The chance of losing cards to radiation has risen to {radiation:.0%}."
    except Refusal as refusal:
        return f"The next leg no longer works. {refusal}"
    if any(consent.owner not in leg.favours for consent in action.consents(view, seat)):
        return "The next leg now needs another player's leave."
    return ""
