"""The game in the solar system, with any of its modules and scenarios."""

from collections.abc import Mapping

import render
from bot.kinds.kind import GameKind
from render.chronicle import time_lapse
from render.mat import mat_picture, table_picture
from rules.engine import Event, View
from rules.engine.wording import count
from rules.solar.ending import YEAR_LIMIT, Countdown, factories_to_end
from rules.solar.module import BASIC
from rules.solar.scoring import ranking, total_score
from rules.solar.sites.claims import Claims


def picture_of_turn(view: View, events: list[Event], names: Mapping[str, str]) -> render.Picture:
    """The map if anything happened on it, and otherwise the market and the mats."""
    return render.turn_picture(view, events) if render.happened_on_map(events) else table_picture(view, names)


def _score_notes(view: View) -> list[str]:
    ending = [f"**The end:** {nearness}"] if (nearness := _nearness(view)) else []
    return ending + ["-# WTs break ties (J2)."] * (len(view.game.seats) > 1)


def _nearness(view: View) -> str:
    countdown, limit = view[Countdown].last_year, view.game.settings.get(YEAR_LIMIT)
    built, needed = len(view[Claims].factories()), factories_to_end(view)
    if needed is None:
        return f"this table stops after year {limit}." if limit else ""
    if countdown:
        last = min(countdown, limit or countdown)
        return "this is the last year (J1)." if last <= view.game.year else f"year {last} is the last (J1)."
    text = f"{built} of {needed} factories stand. After {count(needed - built, 'more', 'more')}, "
    text += "that year is finished and one more is played (J1)."
    return f"{text} This table stops after year {limit} in any case." if limit else text


SOLAR_KIND = GameKind(
    module=BASIC.name,
    title="the game in the solar system",
    period="year",
    guide="`/turn` shows all that you can do.",
    turn_help="Move, operate and take free actions, in any order.\n"
    "- `/turn` shows all that you can do now.\n"
    "- `/fly` finds the way. `/income`, `/research` and `/boost` are the usual first operations.",
    waiting_help="- `/plan` works out a mission, and `/deal` makes an offer.",
    orders_help="Try `/orders bid`, `/orders hazards` or `/orders favours`.",
    rule="A",
    standing=lambda view, seat: (f"{total_score(view, seat)} VP", f"{view.game.wts[seat]} WT"),
    ranking=ranking,
    score_notes=_score_notes,
    turn_picture=picture_of_turn,
    mat_picture=mat_picture,
    time_lapse=time_lapse,
    memorable=(
        "future",
        "future-busted",
        "starshot",
        "project-exodus",
        "starship-launched",
        "heist",
        "isobank-founded",
        "colony-founded",
        "industrialized",
        "contract-fulfilled",
        "glory",
        "venture",
        "wrecked",
        "claim-jumped",
        "conceded",
        "humans-landed",
        "claimed",
    ),
)
