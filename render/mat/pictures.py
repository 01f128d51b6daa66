"""A player's mat, the market, and the whole table."""

from collections.abc import Mapping

from render.cards.blocks import column, painted
from render.cards.pictures import supports_in_play
from render.cards.tile import tile_key
from render.mat import goals, holdings, market, stacks
from render.mat.panels import GAP, MARKET_PANELS, MAT_PANELS, arranged, described
from render.mat.summary import summary_panel
from render.picture import Picture, stacked
from render.status import describe_status, status_strip
from rules.engine import Refusal, View, seat_name
from rules.solar.module import BASIC

MAT_PANELS.add(BASIC.name, goals.seat_goals)
MAT_PANELS.add(BASIC.name, stacks.stack_panels, stacks.hand_panel, holdings.sites_panel, holdings.score_panel)
MARKET_PANELS.add(
    BASIC.name,
    market.decks_panel,
    market.exploitation_panel,
    market.ending_panel,
    goals.shared_goals,
    market.achievement_panels,
)


def mat_picture(view: View, seat: str, player: str = "") -> Picture:
    """`player` is the name of whoever holds the seat."""
    if seat not in view.game.seats:
        raise Refusal(f"{seat_name(seat)} is not in this game.")
    masthead, panels = holdings.masthead(view, seat, player), MAT_PANELS.gather(view.game.modules, view, seat)
    sheet = column([masthead.body, arranged(panels), tile_key(supports_in_play(view))], GAP + 2)
    return Picture.of(f"mat-{seat}", painted(sheet), described([masthead, *panels]))


def market_picture(view: View) -> Picture:
    panels = MARKET_PANELS.gather(view.game.modules, view, False)
    image = stacked(
        painted(column([arranged(panels), tile_key(supports_in_play(view))], GAP)), status_strip(view)
    )
    return Picture.of("market", image, f"The market in year {view.game.year}. {described(panels)}")


def table_picture(view: View, players: Mapping[str, str] | None = None) -> Picture:
    """For a turn in which nothing moved. `players` gives names by seat."""
    mats = [summary_panel(view, seat, (players or {}).get(seat, "")) for seat in view.game.seats]
    panels = [*MARKET_PANELS.gather(view.game.modules, view, True), *mats]
    image = stacked(painted(arranged(panels)), status_strip(view))
    return Picture.of("table", image, f"The table. {describe_status(view)} {described(panels)}")
