"""Explored sites, elevators, and what the exploration modules add (I2, W6-W8, W10)."""

from collections.abc import Iterator

from render.board.layers import FIXTURES, Fixture
from render.cards import blocks
from render.cards.blocks import icon, row, text
from render.mat import HALF, MARKET_PANELS, MAT_PANELS, Panel, titled
from render.modules.endgame import countdown_note, starships
from render.status import STATUS_NOTES
from render.style import INK, MUTED
from rules.components import Board
from rules.components.advanced_effects import Elevator
from rules.engine import View, seat_name
from rules.modules.endgame.module import ENDGAME
from rules.modules.exploration.conditions import ENDGAME_CONDITIONS
from rules.modules.exploration.double_sided import DOUBLE_SIDED
from rules.modules.exploration.rewards import BOON_NAMES, TNO, Rewards, describe_boon
from rules.modules.exploration.society import COLONIST_FUTURES, founders
from rules.modules.exploration.tokens import EXPLORATION_TOKENS, tokens_left, tokens_of
from rules.modules.glories.deeds import CUDOS, LIFE, OCEAN, Deeds, describe_survey
from rules.modules.glories.module import ORANGE_GLORIES
from rules.modules.glories.ventures import abilities

_QUESTS = {LIFE: ("leaf", "life"), OCEAN: ("waves", "ocean"), CUDOS: ("microscope", "TNO")}
_BOON_ICONS = {"astrobiology": "leaf", "ocean": "waves", TNO: "microscope"}


def explored_sites(view: View) -> Iterator[Fixture]:
    for survey in view[Deeds].surveys:
        sign = _QUESTS[survey.quest][0] if survey.found else "cross"
        yield Fixture(survey.site, survey.seat, describe_survey(survey), sign)


def elevator_ends(view: View) -> Iterator[Fixture]:
    for seat in view.playing:
        for _, elevator in abilities(view, seat, Elevator):
            yield from (Fixture(end, seat, "elevator", "elevator") for end in (elevator.top, elevator.bottom))


def discoveries(view: View) -> Iterator[Fixture]:
    for boon in view[Rewards].boons:
        yield Fixture(
            boon.site, boon.seat, f"discovery of {BOON_NAMES[boon.trait]} site", _BOON_ICONS[boon.trait]
        )


def rewards_panel(view: View, seat: str) -> Iterator[Panel]:
    words = [describe_boon(view, boon) for boon in view[Rewards].boons if boon.seat == seat]
    words += [f"{view[Board].label(site)} is of type {kind}." for site, kind in view[Rewards].retyped.items()]
    if words:
        rows = [blocks.paragraph(line, HALF, 22, INK) for line in words]
        yield Panel(titled("Discoveries", "W7", HALF, *rows, icon="lens"), " ".join(words))


def tokens_panel(view: View, brief: bool) -> Iterator[Panel]:
    if brief:
        return
    left = {quest: len(sites) for quest, sites in tokens_left(view).items()}
    taken = {seat: tokens_of(view, seat) for seat in view.game.seats}
    piles = [
        row([icon(sign, 24, MUTED), text(f"{left[quest]} {name}", 22)], 6)
        for quest, (sign, name) in _QUESTS.items()
    ]
    hoards = [
        row([blocks.seat_badge(seat, 28), text(str(n), 24, INK, "Bold")], 6) for seat, n in taken.items()
    ]
    total = sum(left.values())
    body = titled("Exploration tokens", f"{total} left", HALF, row(piles, 20), row(hoards, 20), icon="lens")
    held = ", ".join(f"{seat_name(seat)} {tokens}" for seat, tokens in taken.items())
    yield Panel(body, f"Exploration tokens: {total} left; {held}.")


def society_panel(view: View, brief: bool) -> Iterator[Panel]:
    if not brief and (faces := founders(view)):
        rows = [
            block
            for face in faces
            for block in (
                text(face.name, 23, INK, "Semibold", HALF),
                blocks.paragraph(face.text, HALF, 21, MUTED),
            )
        ]
        alt = " ".join(f"Every faction has the ability of {face.name}." for face in faces)
        yield Panel(titled("Every faction has", "W6", HALF, *rows, icon="person"), alt)


for _module in (ENDGAME, ORANGE_GLORIES, DOUBLE_SIDED, EXPLORATION_TOKENS):
    FIXTURES.add(_module.name, explored_sites, elevator_ends)
FIXTURES.add(DOUBLE_SIDED.name, discoveries)
MAT_PANELS.add(DOUBLE_SIDED.name, rewards_panel)
MARKET_PANELS.add(EXPLORATION_TOKENS.name, tokens_panel)
MARKET_PANELS.add(COLONIST_FUTURES.name, society_panel)
FIXTURES.add(ENDGAME_CONDITIONS.name, starships)
STATUS_NOTES.add(ENDGAME_CONDITIONS.name, countdown_note)
