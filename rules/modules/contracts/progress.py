"""Following a contract through the steps of its destination, and fulfilling it (4B4).

Steps are announced as they are met, so nobody forgets one. So is the last, unless fulfilling would cost the
holder something or harm another seat: then it waits for `Fulfil`.
"""

from collections.abc import Iterator
from typing import Self

from rules.components import Board, Site, Space
from rules.components.contracts import COMPANY, Step
from rules.engine import Action, Refusal, Table, View, seat_name
from rules.engine.wording import listed
from rules.modules.contracts import hooks, rewards
from rules.modules.contracts.company import company
from rules.modules.contracts.ledger import (
    Business,
    Enterprise,
    Job,
    Ledger,
    Stage,
    carrier,
    face_of,
    need_job,
    terms_of,
)
from rules.modules.contracts.places import fault
from rules.solar.achievements import welcome_home
from rules.solar.flight.fly import Fly
from rules.solar.flight.voyage import voyage_of
from rules.solar.stacks import cargo
from rules.solar.stacks.model import Stack
from rules.solar.turn import EndTurn


def steps_of(view: View, job: Job) -> tuple[Step, ...]:
    return terms_of(face_of(view, job)).steps


def next_step(view: View, job: Job) -> Step | None:
    steps = steps_of(view, job)
    return steps[len(job.reached)] if len(job.reached) < len(steps) else None


def missing(view: View, job: Job, stack: Stack, number: int) -> str | None:
    """What keeps the stack, where it rests, from doing this step. The first step is number 0."""
    step, label = steps_of(view, job)[number], view[Board].label(stack.at)
    if step.verb == "liftoff":
        return f"It has not lifted off from {view[Board].label(job.reached[number - 1].at)}."
    if step.verb == "enter":
        return f"This turn it has passed through {len(job.passed)} of the {step.number} needed."
    if wrong := fault(view, stack.owner, step, stack.at, [stage.at for stage in job.reached[:number]]):
        return f"The contract is at {label}, which {wrong}."
    lacking = [COMPANY[need] for need in step.company if not company(view, stack, need)]
    if step.verb == "return" and all(stage.cards for stage in job.reached[:number]):
        here = {piece.card for there, piece in cargo.in_play(view) if there.at == stack.at}
        party = dict.fromkeys(card for stage in job.reached[:number] for card in stage.cards)
        lacking += [cargo.card_name(view, card) for card in party if card not in here]
    return f"At {label} it lacks {listed(lacking)}." if lacking else None


def follow(table: Table, stack: Stack, space: Space) -> None:
    """The steps that are done on the wing."""
    if isinstance(space, Site) and cargo.humans(table, stack):
        table[Business].landings.append(space.zone)
    job = table[Ledger].jobs.get(stack.owner)
    if job is None or not stack.piece(job.card) or (step := next_step(table, job)) is None:
        return
    if step.verb == "liftoff":
        if (site := job.reached[-1].at) == voyage_of(table, stack).trail[0]:
            _reach(table, stack, job, Stage(site))
    elif (
        step.verb == "enter" and space.id not in job.passed and not fault(table, stack.owner, step, space.id)
    ):
        job.passed.append(space.id)
        if len(job.passed) == step.number:
            _reach(table, stack, job, Stage(space.id))


def watch(table: Table) -> None:
    """The steps that are done at rest, on the holder's own turn."""
    seat = table.game.active
    job = table[Ledger].jobs.get(seat)
    if table.game.frames or job is None or (stack := carrier(table, job)) is None:
        return
    done, steps = len(job.reached), steps_of(table, job)
    last = done >= len(steps) - 1
    if done == len(steps) or not missing(table, job, stack, done):
        if not last:
            _reach(table, stack, job, _stage(table, stack, steps[done]))
        elif not rewards.needs_thought(face_of(table, job)):
            _fulfil(table, stack, job)
    elif done and job.reached[-1].at != stack.at and not missing(table, job, stack, done - 1):
        # Only the latest announcement of a step stands (4B4c).
        job.reached.pop()
        _reach(table, stack, job, _stage(table, stack, steps[done - 1]))


def close_turn(table: Table, seat: str) -> None:
    """What had to be done in one turn, and was not, must be begun again."""
    ledger = table[Ledger]
    ledger.trodden = sorted({*ledger.trodden, *table[Business].landings})
    table.game.parts[Business.key] = Business()
    # A contract may have been passed on since this turn's flight.
    for holder, job in ledger.jobs.items():
        undone = bool(job.passed)
        while (step := next_step(table, job)) and step.same_turn:
            job.reached.pop()
            undone = True
        job.passed = []
        if undone and step:
            text = f"{face_of(table, job).name} must begin this step again: {step.words(table[Board])}."
            table.announce("contract-step-lapsed", holder, text, card=job.card)


def note_roll(table: Table, seat: str) -> None:
    table[Business].rolled = True


def warn(view: View, seat: str, action: Action) -> Iterator[str]:
    job = view[Ledger].jobs.get(seat)
    if job is None or not isinstance(action, EndTurn | Fly):
        return
    stack, name = carrier(view, job), face_of(view, job).name
    leaves = isinstance(action, EndTurn) or (stack and stack.id == action.craft)
    if leaves and stack and not _unfinished(view, job, stack):
        yield f"You could fulfil {name} here, and have not."
    elif isinstance(action, EndTurn) and job.due == view.game.year and not job.late:
        yield f"{name} is due this year, and will be late from the next."


class Fulfil(Action, tag="fulfil", frozen=True):
    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        if seat in view[Ledger].jobs:
            yield cls()

    def check(self, view: View, seat: str) -> None:
        job = need_job(view, seat, "4B4")
        stack, name = carrier(view, job), face_of(view, job).name
        if stack is None:
            way = "A late contract cannot be boosted" if job.late else "Boost it, and fly it there"
            raise Refusal(f"{name} is in your hand. {way}.", "4B4")
        if why := _unfinished(view, job, stack):
            done, steps = len(job.reached), steps_of(view, job)
            step = f"step {done + 1} of {len(steps)}: {steps[done].words(view[Board])}"
            raise Refusal(f"{name} needs {step}. {why}", "4B4", step=done + 1)

    def describe(self, view: View, seat: str) -> str:
        return f"Fulfil the contract {face_of(view, view[Ledger].jobs[seat]).name}"

    def warnings(self, view: View, seat: str) -> list[str]:
        face = face_of(view, view[Ledger].jobs[seat])
        return [face.text] if rewards.needs_thought(face) else []

    def perform(self, table: Table, seat: str) -> None:
        job = table[Ledger].jobs[seat]
        _fulfil(table, cargo.locate(table, job.card)[0], job)


def _unfinished(view: View, job: Job, stack: Stack) -> str | None:
    done, steps = len(job.reached), len(steps_of(view, job))
    if done == steps:
        return None
    return missing(view, job, stack, done) or ("Other steps follow it." if done < steps - 1 else None)


def _stage(view: View, stack: Stack, step: Step) -> Stage:
    return Stage(stack.at, [company(view, stack, need)[0].card for need in step.company])


def _reach(table: Table, stack: Stack, job: Job, stage: Stage) -> None:
    job.reached.append(stage)
    job.passed = []
    done = f"step {len(job.reached)} of {len(steps_of(table, job))}"
    text = f"{face_of(table, job).name}: {done} is done at {table[Board].label(stage.at)}."
    if following := next_step(table, job):
        text += f" Next: {following.words(table[Board])}."
    table.announce("contract-step", stack.owner, text, card=job.card, at=stage.at)


def _fulfil(table: Table, stack: Stack, job: Job) -> None:
    seat, face, ledger = stack.owner, face_of(table, job), table[Ledger]
    piece = cargo.locate(table, job.card)[1]
    settlement = rewards.Settlement.of(table, stack, face)
    del ledger.jobs[seat]
    ledger.enterprises.setdefault(seat, []).append(Enterprise(job.card, job.side))
    where = table[Board].label(stack.at)
    text = f"{seat_name(seat)} fulfils {face.name} at {where}, for {terms_of(face).vp} VP. {face.text}"
    table.announce("contract-fulfilled", seat, text.strip(), card=job.card, at=stack.at)
    welcome_home(table, stack, piece, voluntary=True)
    cargo.remove_cards(table, [piece])
    table.push(settlement)
    hooks.FULFILLED.fire(table, seat, face, stack.at)
