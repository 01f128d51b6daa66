"""Two judges of the planner that share none of its code: the referee, and a search that prunes nothing."""

from contextlib import suppress
from itertools import product

from msgspec.structs import replace

from rules.components.effects import Sail
from rules.engine import Refusal, apply
from rules.planning import next_leg
from rules.solar.flight.fly import Fly
from rules.solar.flight.launch import Launch, ignite, terrain
from rules.solar.flight.mover import Flight, Mover
from rules.solar.stacks import cargo
from rules.solar.stacks.model import Stacks
from rules.solar.turn import EndTurn
from tests.support.game import BOARD, STRIP


def fly_plan(state, plan):
    """Take every leg through `apply`, paying hazards off, and check each figure that the plan states."""
    seat, fees, spent = plan.owner, 0, 0
    entered = [state.view(seat)[Stacks].need(seat, plan.craft).at]
    for done, leg in enumerate(plan.legs):
        while (state.game.year, state.game.active) != (plan.first_year + leg.year - 1, seat):
            assert state.game.year < plan.first_year + leg.year
            state = apply(state, state.game.active, EndTurn()).state
        view = state.view(seat)
        assert next_leg(view, plan, done).leg == leg
        before = cargo.fuel_steps(view, view[Stacks].need(seat, plan.craft))
        flies = isinstance(leg.action, Fly)
        outcome = apply(state, seat, replace(leg.action, hazards="pay") if flies else leg.action)
        state, events = outcome.state, {event.kind: event for event in outcome.events}
        stack = state.view(seat)[Stacks].need(seat, plan.craft)
        left = cargo.fuel_steps(state.view(seat), stack)
        assert (stack.at, left) == (leg.after.at, leg.after.fuel)
        assert stack.tank is None or STRIP.labels[stack.tank.position] == leg.after.wet_mass
        if flies:
            assert leg.arithmetic in events["departed"].text
            assert events["flight"].data["burns"] == leg.burns
            spent += events["flight"].data["steps"] + leg.action.launch.dump
            assert "sail-lost" in events or before - left == leg.fuel
            fees += sum(event.data["wts"] for event in outcome.events if event.kind == "hazard-paid")
            entered += events["flight"].data["path"][1:]
        else:
            assert events["refuelled"].data["tanks"] == leg.tanks
    assert (fees, spent, entered[-1]) == (plan.hazard_fees, plan.fuel, plan.trip.to)
    passed = iter(entered)
    assert all(waypoint in passed for waypoint in plan.trip.via)
    assert next_leg(state.view(seat), plan, len(plan.legs)).arrived
    return state


def every_arrival(view, stack, years):
    """For each space, the (fuel, years, hazards) of stopping there, by every launch, dump and path."""
    arrivals = {}
    states = {(stack.at, stack.tank.position, False, 0): 0}
    has_sail = _as(view, stack, stack.at, 0, scorched=True).cards != stack.cards
    for year in range(1, years + 1):
        departures, states = _every_departure(view, stack, states), {}
        for (drive, position, scorched, spent), starts in departures.items():
            mover = Mover(BOARD, drive, terrain(view, stack, borrowing=False))
            before, bare = (_as(view, stack, stack.at, position, lost) for lost in (scorched, True))
            for (at, flight, aerobraked), hazards in _every_flight(mover, starts).items():
                burnt, steps = aerobraked and has_sail, drive.steps(flight.fuel)
                if flight.via >= 0 and mover.may_stop(flight) and (bare.cards or not burnt):
                    after = STRIP.shift(
                        STRIP.burn(position, steps), burnt * (bare.tank.dry - before.tank.dry)
                    )
                    key = at, after, scorched or burnt, spent + steps
                    states[key] = min(hazards, states.get(key, hazards))
        for (at, _, _, spent), hazards in states.items():
            arrivals.setdefault(at, set()).add((spent, year, hazards))
    return arrivals


def _as(view, stack, at, position, scorched):
    cards = [piece for piece in stack.cards if not (scorched and cargo.face_of(view, piece).having(Sail))]
    tank = replace(stack.tank, position=position, dry=cargo.dry_mass(view, cards))
    return replace(stack, at=at, cards=cards, tank=tank)


def _every_departure(view, stack, states):
    """Moves that begin alike but for their place are flown together."""
    departures = {}
    for (at, position, scorched, spent), hazards in states.items():
        rocket = _as(view, stack, at, position, scorched)
        aboard = cargo.fuel_steps(view, rocket)
        thrusters = [None, *(piece.card for piece in rocket.cards if cargo.face_of(view, piece).engine)]
        for launch in product(thrusters, (False, True), range(aboard + 1)):
            with suppress(Refusal):
                ignition = ignite(view, rocket, Launch(*launch))
                used = spent + aboard - STRIP.steps(ignition.position, rocket.tank.dry)
                starts = departures.setdefault((ignition.drive, ignition.position, scorched, used), {})
                starts[at] = min(hazards, starts.get(at, hazards))
    return departures


def _every_flight(mover, starts):
    fewest = {(at, mover.start, False): hazards for at, hazards in starts.items()}
    queue = list(fewest)
    for at, flight, aerobraked in queue:
        for link in BOARD.exits[at]:
            if isinstance(onward := mover.step(flight, link), Flight):
                key = link.end.id, onward, aerobraked or link.end.hazard == "aerobrake"
                hazards = fewest[at, flight, aerobraked] + len(mover.risks(flight, link))
                if hazards < fewest.get(key, hazards + 1):
                    fewest[key] = hazards
                    queue.append(key)
    return fewest
