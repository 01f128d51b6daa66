"""Interstellar (Y)."""

from bot.kinds.kind import GameKind
from render.interstellar import ship_picture, turn_picture, voyage_time_lapse
from render.interstellar.wording import whereabouts
from rules.components import Cards, Face
from rules.engine import View
from rules.engine.wording import count, listed
from rules.interstellar.charts.tracks import Charts
from rules.interstellar.ending.scoring import GRADES, is_graded, ranking
from rules.interstellar.module import INTERSTELLAR
from rules.interstellar.ship.model import Fleet, ship_of
from rules.interstellar.ship.passengers import brakes, is_passenger_card, new_passenger, suited
from rules.interstellar.turn import YEAR_LIMIT
from rules.interstellar.variants import variant
from rules.solar.scoring import total_score


def _standing(view: View, seat: str) -> list[str]:
    vp = f"{total_score(view, seat)} VP"
    if seat not in view.playing:
        return [vp]
    ship = ship_of(view, seat)
    aboard = f"{view.game.wts[seat]} WT" if ship.preparation else count(len(ship.humans), "human")
    return [vp, aboard, whereabouts(view, ship)]


def _score_notes(view: View) -> list[str]:
    limit = view.game.settings.get(YEAR_LIMIT)
    stop = f" This table stops after turn {limit} in any case." * bool(limit)
    grades = ", ".join(f"{least}+ {name}" for least, name in GRADES.items())
    notes = {
        f"**The end:** when every ship has founded a colony or been lost (Y.7D).{stop}": True,
        "A colony scores the mass of its humans, twice over on a living planet (Y.7E).": True,
        "The winner is whoever has the most mass of loyal settlers (Y.8D).": variant(view).one_ship,
        f"-# Grades: {grades}.": is_graded(view),
    }
    return [note for note, applies in notes.items() if applies]


def _card_notes(view: View, face: Face) -> str:
    if drive := view[Charts].drives.get((face.card, face.side)):
        burn = f"{count(drive.thrust, 'speed step')} a turn, at {drive.fuel} fuel each"
        does = "moves a beehive" if drive.beehive else burn + ", and cannot slow down" * (not drive.slows)
        return f"In Interstellar (reconstructed): {does} (Y.5A)."
    if not is_passenger_card(view, face.card) or (
        face.side == "white" and "black" in view[Cards][face.card].faces
    ):
        return ""
    passenger = new_passenger(view, next(iter(view[Fleet].ships.values())), face.card, face.side)
    facts = [f"starts at age {passenger.age}", f"suited to {listed(suited(view, passenger))}"]
    facts += [f"brakes by {listed(kinds)}"] if (kinds := brakes(view, passenger)) else []
    return f"In Interstellar (partly reconstructed): {'; '.join(facts)} (Y.3A)."


INTERSTELLAR_KIND = GameKind(
    module=INTERSTELLAR.name,
    title="Interstellar",
    period="turn",
    guide="`/turn` shows all that you can do, and the `/ship` commands give the same orders.",
    turn_help="Fit out your ship, then keep its passengers alive until it stops at a habitable star.\n"
    "- `/turn` shows all that you can do now, and `/map` and `/mat` draw it.\n"
    "- `/ship course` and `/ship assign` give orders that stand from turn to turn.",
    waiting_help="- `/map` shows the stars, and `/mat` each passenger's odds.",
    orders_help="Try `/orders answer` or `/orders favours`. For a passenger's work, use `/ship assign`.",
    card_notes=_card_notes,
    rule="Y",
    standing=_standing,
    ranking=ranking,
    score_notes=_score_notes,
    turn_picture=turn_picture,
    mat_picture=ship_picture,
    time_lapse=voyage_time_lapse,
    memorable=(
        *("voyage-over", "wreck", "breakthrough", "war", "hijack", "launched"),
        *("conceded", "birth", "goo", "death"),
    ),
    has_privileges=False,
    stand_ins={"map": "star-map", "site": "star-site", "market": "ship-decks"},
    quiet_turn=lambda view, seat: None if ship_of(view, seat).preparation else "Cruise on",
)
