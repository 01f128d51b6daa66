"""A game's pieces as rings and tags on the map, and in words."""

from collections import defaultdict
from collections.abc import Collection

from render.board.layers import FIXTURES, OUT_OF_SEASON
from render.board.overlay import Overlay, Tag
from render.emblems import Emblem, emblem_of
from render.style import seat_style
from rules.components import Board
from rules.engine import View, seat_name
from rules.solar.sites.claims import Claims
from rules.solar.stacks.model import Stacks

Subject = View | Board
_ICONS = {"claim": "flag", "factory": "factory", "colony": "dome"}


def board_of(subject: Subject) -> Board:
    return subject[Board] if isinstance(subject, View) else subject


def pieces(subject: Subject) -> dict[tuple[str, str], list[Emblem]]:
    """By space and seat."""
    found: dict[tuple[str, str], list[Emblem]] = defaultdict(list)
    if isinstance(subject, View):
        for stack in subject[Stacks].all:
            if (emblem := emblem_of(subject, stack)).on_map:
                found[stack.at, stack.owner].append(emblem)
        for site, claim in subject[Claims].held.items():
            kinds = ["factory" if claim.factory else "claim", *["colony"] * claim.colony]
            found[site, claim.owner] += [Emblem(kind, (_ICONS[kind],)) for kind in kinds]
        for fixture in FIXTURES.gather(subject.game.modules, subject):
            found[fixture.space, fixture.seat].append(Emblem(fixture.words, (fixture.icon,)))
    return found


def overlay_of(subject: Subject, quiet: bool = False) -> Overlay:
    overlay = Overlay(quiet=quiet)
    for (space, seat), emblems in pieces(subject).items():
        style = seat_style(seat)
        overlay.pieces[space].append(
            Tag(style.colour, style.letter, tuple(icon for emblem in emblems for icon in emblem.icons))
        )
    if isinstance(subject, View):
        overlay.rings = {site: seat_style(claim.owner).colour for site, claim in subject[Claims].held.items()}
        overlay.busted = subject[Claims].busted
        overlay.out_of_season = OUT_OF_SEASON.gather(subject.game.modules, subject)
    return overlay


def describe_pieces(subject: Subject, spaces: Collection[str]) -> str:
    board = board_of(subject)
    sentences = [
        f"{board.label(space)}: {seat_name(seat)}'s {', '.join(emblem.words for emblem in emblems)}."
        for (space, seat), emblems in pieces(subject).items()
        if space in spaces
    ]
    if isinstance(subject, View):
        sentences += [f"{board.label(site)} is busted." for site in subject[Claims].busted if site in spaces]
        shut = OUT_OF_SEASON.gather(subject.game.modules, subject)
        sentences += [f"{board.label(space)} is out of season." for space in shut if space in spaces]
    return " ".join(sentences)
