"""What was won between two moments of a game, for a time-lapse's captions."""

from collections.abc import Iterator

from rules.components import Board, Cards
from rules.engine import View, seat_name
from rules.solar.achievements import Achievements
from rules.solar.sites.claims import Claims


def news(before: View, after: View) -> Iterator[str]:
    """A sentence for each site's greatest step forward, and for each achievement."""
    for site, claim in after[Claims].held.items():
        was, seat, name = before[Claims].held.get(site), seat_name(claim.owner), after[Board].label(site)
        if claim.colony and not (was and was.colony):
            yield f"{seat} founds a colony on {name}."
        elif claim.factory and not (was and was.factory):
            yield f"{seat} builds a factory on {name}."
        elif was is None or was.owner != claim.owner:
            yield f"{seat} claims {name}."
    for card, holder in after[Achievements].holders.items():
        if card not in before[Achievements].holders:
            yield f"{seat_name(holder)} earns {after[Cards][card].front.name}."
