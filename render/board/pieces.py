"""A game's pieces as rings and tags on the map, and in words."""

from collections import defaultdict
from collections.abc import Collection

from render.board.overlay import Overlay, Tag
from render.style import seat_style
from rules.components import Board
from rules.engine import View, seat_name
from rules.solar.sites.claims import Claims
from rules.solar.stacks.model import LEO_STACK, Stacks

Subject = View | Board
_ICONS = {"rocket": "rocket", "freighter": "cube", "claim": "flag", "factory": "factory", "colony": "dome"}


def board_of(subject: Subject) -> Board:
    return subject[Board] if isinstance(subject, View) else subject


def pieces(subject: Subject) -> dict[tuple[str, str], list[str]]:
    """The kinds of piece by space and seat. Every seat has a LEO stack, so that is left to the mats."""
    found: dict[tuple[str, str], list[str]] = defaultdict(list)
    if isinstance(subject, View):
        for stack in subject[Stacks].all:
            if stack.kind != LEO_STACK:
                found[stack.at, stack.owner].append(stack.kind)
        for site, claim in subject[Claims].held.items():
            found[site, claim.owner] += ["factory" if claim.factory else "claim", *["colony"] * claim.colony]
    return found


def overlay_of(subject: Subject, quiet: bool = False) -> Overlay:
    overlay = Overlay(quiet=quiet)
    for (space, seat), kinds in pieces(subject).items():
        style = seat_style(seat)
        overlay.pieces[space].append(
            Tag(style.colour, style.letter, tuple(_ICONS.get(kind, "outpost") for kind in kinds))
        )
    if isinstance(subject, View):
        overlay.rings = {site: seat_style(claim.owner).colour for site, claim in subject[Claims].held.items()}
        overlay.busted = subject[Claims].busted
    return overlay


def describe_pieces(subject: Subject, spaces: Collection[str]) -> str:
    board = board_of(subject)
    sentences = [
        f"{board.label(space)}: {seat_name(seat)}'s {', '.join(kinds)}."
        for (space, seat), kinds in pieces(subject).items()
        if space in spaces
    ]
    if isinstance(subject, View):
        sentences += [f"{board.label(site)} is busted." for site in subject[Claims].busted if site in spaces]
    return " ".join(sentences)
