"""Who a seat is, and what it has won: privileges, sites, achievements and points."""

from collections.abc import Iterator

from render.cards import blocks
from render.cards.blocks import CONTENT_WIDTH, Block, column, icon, row, text
from render.cards.livery import hexagon
from render.cards.typed_text import plain
from render.mat.panels import HALF, Panel, titled
from render.style import GOLD, INK, MUTED, RAISED, WATER, Colour, seat_style
from rules.components import Board, Cards
from rules.engine import ScoreLine, View, seat_name
from rules.engine.wording import count, listed, sentence
from rules.solar.achievements import Achievements
from rules.solar.factions import crew_face, privileges
from rules.solar.scoring import score
from rules.solar.sites.claims import Claims, spare_cubes, spare_domes, spectral_of


def seat_heading(view: View, seat: str, player: str, size: float, room: float) -> Block:
    """The colour always shows, beside the player's name if there is one."""
    colour = text(seat_name(seat), size, seat_style(seat).colour, "Bold")
    conceded = [text("conceded", 22, MUTED, "It")] if seat in view.game.retired else []
    fixed = row([colour, *conceded], 12).width
    name = text(plain(player), size, INK, "Semibold", room - fixed - 12)
    return row([colour, *([name] if name.width else []), *conceded], 12)


def masthead(view: View, seat: str, player: str) -> Panel:
    wts, points = view.game.wts[seat], sum(line.points for line in _score(view, seat))
    totals = row([_total(wts, "WT", WATER), _total(points, "VP", GOLD)], 10)
    room = CONTENT_WIDTH - totals.width - 100
    held = listed(sorted(privilege.replace("-", " ") for privilege in privileges(view, seat)))
    faction = f"{crew_face(view, seat).name} · privilege: {held}"
    who = column([seat_heading(view, seat, player, 38, room), text(faction, 24, MUTED, room=room)])
    body = blocks.apart(row([blocks.seat_badge(seat, 68), who], 16), totals, CONTENT_WIDTH)
    return Panel(
        body, f"{seat_name(seat)}'s mat in year {view.game.year}: {wts} WT, {points} VP. Privilege: {held}."
    )


def sites_panel(view: View, seat: str) -> Iterator[Panel]:
    claims, board, rows, words = view[Claims], view[Board], [], []
    for site in sorted(
        map(board.site, claims.of(seat)), key=lambda site: (not claims.held[site.id].factory, site.name)
    ):
        claim = claims.held[site.id]
        marks = ["factory" if claim.factory else "flag", *["dome"] * claim.colony]
        state = "colony" if claim.colony else "factory" if claim.factory else "claim"
        pieces = row(
            [text(state, 21, MUTED), *(icon(mark, 24, seat_style(seat).colour) for mark in marks)], 6
        )
        water = row(icon("drop", 16, WATER) for _ in range(site.hydration))
        name = text(site.name, 23, room=HALF - pieces.width - water.width - 66)
        rows.append(blocks.apart(row([hexagon(spectral_of(view, site), 34), name, water], 8), pieces, HALF))
        words.append(f"{site.name} ({state})")
    spare = [
        ("flag", count(claims.spare_discs(seat), "disc")),
        ("cube", count(spare_cubes(view, seat), "cube")),
        ("dome", count(spare_domes(view, seat), "dome")),
    ]
    supply = row(
        [text("Spare", 22, MUTED), *(row([icon(mark, 21, MUTED), text(left)], 6) for mark, left in spare)], 20
    )
    body = titled("Sites", count(len(rows), "claim"), HALF, column(rows, 3), supply)
    yield Panel(body, f"Sites: {listed(words)}. Spare: {listed(left for _, left in spare)}.")


def score_panel(view: View, seat: str) -> Iterator[Panel]:
    lines = _score(view, seat)
    won = [view[Cards][card].front.name for card in view[Achievements].of(seat)]
    rows = [_score_row(line, line.label in won) for line in lines] or [text("No points yet.", 22, MUTED)]
    body = titled("Score", f"{sum(line.points for line in lines)} VP", HALF, column(rows, 2))
    yield Panel(body, f"Achievements: {listed(won)}." if won else "")


def _score(view: View, seat: str) -> list[ScoreLine]:
    return view.game.result.scores[seat] if view.game.result else score(view, seat)


def _score_row(line: ScoreLine, is_achievement: bool) -> Block:
    label = text(sentence(line.label), 22, GOLD if is_achievement else INK, room=HALF - 80)
    star = [icon("star", 20, GOLD)] if is_achievement else []
    return blocks.apart(row([*star, label], 6), text(str(line.points), 23, INK, "Bold"), HALF)


def _total(figure: int, unit: str, colour: Colour) -> Block:
    amount = row([text(str(figure), 48, INK, "Black"), text(unit, 25, colour, "Bold")], 7, align=0.7)
    return blocks.boxed(amount, RAISED, (18, 6), radius=12)
