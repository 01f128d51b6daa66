"""The state of the war, or the risk of one, in words."""

from itertools import groupby

from rules.engine import View, seat_name
from rules.engine.wording import listed
from rules.modules.exodus_scenarios.war import blocs
from rules.modules.exodus_scenarios.war.blocs import REGIMES, Bloc, Conflict
from rules.modules.exodus_scenarios.war.outbreak import risks


def headline(view: View) -> str:
    conflict = view[Conflict]
    return "War" if conflict.sides else REGIMES[conflict.victor] if conflict.victor else "Risk of war"


def shown_sides(view: View) -> dict[str, Bloc]:
    """As they stand, or as they would if the seat that is to play began a war."""
    return view[Conflict].sides or blocs.allegiances(view, view.game.active)


def outlook(view: View) -> str:
    conflict = view[Conflict]
    if conflict.sides:
        return "Whoever moves the Politics off War wins it for their bloc."
    if conflict.victor:
        fugitives = listed(map(seat_name, conflict.losers))
        flight = f" {fugitives} may flee in the starship." if fugitives else ""
        return f"The {blocs.bloc_name(conflict.victor)} bloc won the war.{flight}"
    ranked = sorted(risks(view).items(), key=lambda risk: -risk[1])
    odds = [
        f"{float(chance):.0%} for {listed(letter for letter, _ in alike)}"
        for chance, alike in groupby(ranked, key=lambda risk: risk[1])
        if chance
    ]
    return f"A new factory starts a war: {'; '.join(odds)}." if odds else "No factory can start a war yet."
