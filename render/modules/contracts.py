"""Contracts: the decks on the market, each seat's job and enterprises, and destinations on the map (4B)."""

from collections.abc import Iterator

from render.board.layers import FIXTURES, Fixture
from render.cards import blocks
from render.cards.blocks import Block, column, icon, row, text
from render.cards.tile import name_tag, tile
from render.mat import FULL, HALF, MARKET_PANELS, MAT_PANELS, Panel, titled
from render.mat.panels import GAP, THIRD
from render.modules.colonization.dial import DIAL_MARKS, DialMark
from render.style import GOLD, GOOD, HAZARD, INK, MUTED
from rules.components import Board, Cards, Face
from rules.engine import View, seat_name
from rules.engine.wording import count, listed, sentence
from rules.modules.contracts.decks import ContractDecks, deck_name, on_offer
from rules.modules.contracts.ledger import Enterprise, Job, Ledger, enterprises, face_of, portfolio, terms_of
from rules.modules.contracts.module import CONTRACTS
from rules.modules.contracts.places import places
from rules.modules.contracts.progress import next_step, steps_of
from rules.modules.contracts.tenders import fixed_term, lawful_decks
from rules.modules.contracts.wording import deadline, default_chit, destination, icons, is_pressing

_MOST_PLACES = 4
"""A step that could be done in more places than this is not marked on the map."""


def decks_panel(view: View, brief: bool) -> Iterator[Panel]:
    tops = on_offer(view)
    lawful, width = lawful_decks(view), THIRD if len(tops) <= 3 else blocks.share(FULL, 2, GAP)
    offers = [_offer(view, deck, top, deck in lawful, width, brief) for deck, top in tops.items()]
    jobs = [_timepiece(view, seat, job) for seat, job in view[Ledger].jobs.items()]
    term = fixed_term(view)
    note = "auctioned after income, and bid down in years"
    if term is not None:
        note = f"taken after income, and due in {count(term, 'year')}"
    body = titled("Contracts", note, FULL, blocks.flow(offers, FULL, GAP), *jobs, icon="scroll")
    words = [f"{top.name} ({'open' if deck in lawful else 'closed'})" for deck, top in tops.items()]
    yield Panel(body, f"Contracts on offer: {listed(words)}.")


def job_panel(view: View, seat: str) -> Iterator[Panel]:
    if (job := view[Ledger].jobs.get(seat)) is None:
        return
    face, board, room = face_of(view, job), view[Board], FULL - THIRD - 2 * GAP
    lines = []
    for number, step in enumerate(steps_of(view, job)):
        done = number < len(job.reached)
        words = (
            f"{step.words(board)}: done at {board.label(job.reached[number].at)}"
            if done
            else step.words(board)
        )
        sign = (
            icon("star", 22, GOOD)
            if done
            else blocks.sized(text(str(number + 1), 22, GOLD, "Bold"), 22, 0, 0.5)
        )
        lines.append(row([sign, blocks.paragraph(words, room - 30, 22, MUTED if done else INK)], 8, align=0))
    when = sentence(deadline(view, job))
    lines.insert(0, blocks.paragraph(when, room, 23, HAZARD if is_pressing(view, job) else INK, "Bold"))
    lines.append(blocks.paragraph(f"Reward · {face.text}", room, 21, MUTED))
    content = row([tile(view[Cards][job.card], face, THIRD, True), column(lines, 4)], 2 * GAP, align=0)
    body = titled(
        "Contract",
        f"{len(job.reached)} of {count(len(steps_of(view, job)), 'step')}",
        FULL,
        content,
        icon="scroll",
    )
    yield Panel(body, f"Contract: {face.name}, {deadline(view, job)}. {destination(view, face)}.")


def enterprises_panel(view: View, seat: str) -> Iterator[Panel]:
    owned, held, chit = enterprises(view, seat), portfolio(view, seat), default_chit(view, seat)
    if not (owned or held or chit):
        return
    rows = [blocks.flow((_enterprise(view, enterprise) for enterprise in owned), FULL, 2 * GAP, GAP)]
    rows += [blocks.paragraph(f"Portfolio: {icons(held)}", FULL, 21, MUTED)] * bool(held)
    rows += [blocks.paragraph(chit, FULL, 22, HAZARD, "Semibold")]
    points = sum(terms_of(face_of(view, enterprise)).vp for enterprise in owned)
    names = listed(face_of(view, enterprise).name for enterprise in owned)
    yield Panel(
        titled("Enterprises", f"{points} VP", FULL, *rows, icon="scroll"),
        f"Enterprises: {names}. {chit}".strip(),
    )


def destinations(view: View) -> Iterator[Fixture]:
    for seat, job in view[Ledger].jobs.items():
        if step := next_step(view, job):
            spaces = places(view, seat, step, [stage.at for stage in job.reached])
            words = f"destination of {face_of(view, job).name}, {deadline(view, job)}"
            yield from (Fixture(at, seat, words, "scroll") for at in spaces if len(spaces) <= _MOST_PLACES)


def timepieces(view: View) -> Iterator[DialMark]:
    return (DialMark(seat, job.due, job.late) for seat, job in view[Ledger].jobs.items())


def _offer(view: View, deck: str, top: Face, lawful: bool, width: float, brief: bool) -> Block:
    state = text("open" if lawful else "closed", 21, GOOD if lawful else MUTED, "Semibold")
    left = len(view[ContractDecks].piles[deck])
    name = text(f"{sentence(deck_name(deck))} ({left})", 21, MUTED, room=width - state.width - 8)
    parts = [
        blocks.apart(name, state, width),
        tile(view[Cards][top.card], top, width, True),
        blocks.paragraph(destination(view, top), width, 21),
    ]
    return blocks.sized(
        column([*parts, *[blocks.paragraph(top.text, width, 21, MUTED)] * (not brief)], 4), width
    )


def _timepiece(view: View, seat: str, job: Job) -> Block:
    tag = name_tag(face_of(view, job), 330)
    colour = HAZARD if is_pressing(view, job) else INK
    return row(
        [blocks.seat_badge(seat, 28), tag, text(deadline(view, job), 22, colour, room=FULL - tag.width - 50)],
        8,
    )


def _enterprise(view: View, enterprise: Enterprise) -> Block:
    face = face_of(view, enterprise)
    worth = text(f"{terms_of(face).vp} VP", 22, GOLD, "Bold")
    partners = f"Partners: {listed(map(seat_name, enterprise.partners))}" * bool(enterprise.partners)
    lines = [blocks.paragraph(words, HALF, 21) for words in (face.text, partners)]
    return blocks.sized(column([row([name_tag(face, HALF - 70), worth], 8), *lines], 3), HALF)


MARKET_PANELS.add(CONTRACTS.name, decks_panel)
MAT_PANELS.add(CONTRACTS.name, job_panel, enterprises_panel)
FIXTURES.add(CONTRACTS.name, destinations)
DIAL_MARKS.add(CONTRACTS.name, timepieces)
