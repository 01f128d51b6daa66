"""How these modules stand, in words, for the panel and the pictures alike."""

from collections.abc import Callable
from typing import NamedTuple

from rules.components import Cards
from rules.engine import View, seat_name
from rules.engine.wording import count, listed
from rules.modules.colonization.elections import free_votes
from rules.modules.colonization.sunspots import sector
from rules.modules.exomigration.council import DISC_VOTES, INTERPLANETARY_COUNCIL, council_discs
from rules.modules.exomigration.democracy import MANDATORY_ELECTIONS, election_is_owed
from rules.modules.exomigration.exomigrant import EXOMIGRATION, ballot, exomigrant
from rules.modules.exomigration.mercenaries import FEE, Reputation, hired, other_side
from rules.modules.exomigration.struggle import POLITICAL_STRUGGLE
from rules.modules.exomigration.threshold import POLITICAL_THRESHOLD, Threshold
from rules.solar.factions import crew_card
from rules.solar.stacks import cargo


class Fact(NamedTuple):
    title: str
    words: str


def _council(view: View) -> Fact | None:
    discs = {seat: council_discs(view, seat) for seat in view.game.seats}
    held = [f"{seat_name(seat)} {count(number, 'disc')}" for seat, number in discs.items() if number]
    return Fact("Council", f"{listed(held)}, at {DISC_VOTES} votes a disc.") if held else None


def _absent_factions(view: View) -> Fact | None:
    absent = {colour: votes for colour, votes in free_votes(view).items() if colour not in view.playing}
    held = [f"{seat_name(colour)} has {count(votes, 'vote')}" for colour, votes in absent.items() if votes]
    return Fact("Absent factions", f"{listed(held)}.") if held else None


def _mandatory_election(view: View) -> Fact | None:
    owed = sector(view) == "blue" and election_is_owed(view)
    return Fact("Election due", "if none comes sooner, as the blue sector ends.") if owed else None


def _exomigrant(view: View) -> Fact | None:
    if piece := exomigrant(view):
        votes = listed(f"{seat_name(colour)} {count(number, 'vote')}" for colour, number in ballot(view))
        return Fact("Exomigrant", f"{cargo.names_of(view, [piece])}, on the deck, gives {votes}.")
    return None


def _threshold(view: View) -> Fact | None:
    votes = view[Threshold].votes
    return Fact("Threshold", f"a winner needs a lead of {count(votes, 'vote')} to choose.") if votes else None


ELECTION_FACTS: dict[str, Callable[[View], Fact | None]] = {
    INTERPLANETARY_COUNCIL.name: _council,
    POLITICAL_STRUGGLE.name: _absent_factions,
    MANDATORY_ELECTIONS.name: _mandatory_election,
    EXOMIGRATION.name: _exomigrant,
    POLITICAL_THRESHOLD.name: _threshold,
}


def mercenary_terms(view: View, seat: str) -> str | None:
    """None while the seat's own crew is in space."""
    face = view[Cards][crew_card(seat)].faces[other_side(view, seat)]
    if seat in view[Reputation].blacklisted:
        return "none will work for you again."
    if hired(view, crew_card(seat)):
        return f"{face.name}, at {FEE} WT for each landing, lift-off, close flyby, prospect, shot or colony."
    if crew_card(seat) in view.game.hands[seat]:
        return f"{face.name} ({face.engine}, {listed(face.platforms)}) can be boosted in your crew's place."
    return None
