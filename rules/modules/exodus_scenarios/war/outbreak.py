"""How a war begins: the roll for each new factory, and the taking of sides (4F2a, 4F2c, 4F2d)."""

from collections.abc import Iterator
from fractions import Fraction
from typing import ClassVar, Self

from msgspec.structs import replace

from rules.components import Board, Government, Site
from rules.engine import Action, Choice, Decision, Procedure, Table, View
from rules.modules.colonization.politics import WAR, at_war, current_spot, move_politics
from rules.modules.exodus.cycles import cycle_years
from rules.modules.exodus_scenarios.war import blocs
from rules.modules.exodus_scenarios.war.blocs import BLOCS, INDEPENDENCE, LOYALIST, Bloc, Conflict
from rules.modules.freighter.factories import BuildCube
from rules.solar.operations.industrialize import Industrialize
from rules.solar.sites.claims import Claims, exploitation_track, exploitation_value, spectral_of

_FACES = 6


def can_break_out(view: View) -> bool:
    """Once a war has been won, only the Politics can start another."""
    return not at_war(view) and view[Conflict].victor is None


def cycles_gone(view: View) -> int:
    return (view.game.year - 1) // cycle_years(view)


def risk(view: View, spectral: str) -> Fraction:
    """The chance that one more factory of this type starts a war."""
    if not can_break_out(view):
        return Fraction()
    sites, track = view[Board].sites, exploitation_track(view)
    built = sum(spectral_of(view, sites[site]) == spectral for site in view[Claims].factories())
    margin = _FACES + cycles_gone(view) - track[min(built + 1, len(track) - 1)]
    return Fraction(max(0, min(_FACES, margin)), _FACES)


def risks(view: View) -> dict[str, Fraction]:
    return {letter: risk(view, letter) for letter in view[Board].spectral_types}


def warn_of_the_risk(view: View, seat: str, action: Action) -> Iterator[str]:
    """Building a mobile factory is a kind of Industrialize, but moves no track."""
    if not isinstance(action, Industrialize) or isinstance(action, BuildCube):
        return
    if chance := risk(view, spectral_of(view, view[Board].sites[action.site])):
        yield f"This factory has a {float(chance):.0%} chance of starting a war."


def roll_for_war(table: Table, seat: str, site: Site | None) -> None:
    if site is None or not can_break_out(table):
        return
    letter, gone = spectral_of(table, site), cycles_gone(table)
    value = exploitation_value(table, letter)
    # A roll that cannot succeed would only cost the player an undo.
    if _FACES + gone <= value:
        return
    roll = table.roll("the outbreak of war")
    outcome = "is above" if roll + gone > value else "is not above"
    text = f"War roll: {roll} + {gone} for the cycles gone {outcome} the {letter} track's {value}."
    table.announce("war-roll", seat, text, roll=roll)
    if roll + gone > value:
        table.push(Outbreak(sides=blocs.allegiances(table, seat)))


def rebellion(view: View, rebel: str) -> "Outbreak":
    return Outbreak(sides={seat: INDEPENDENCE if seat == rebel else LOYALIST for seat in view.game.seats})


class Outbreak(Procedure, tag="outbreak"):
    """Seats that are not among the `sides` make a secret `choice`, all at once."""

    committed: ClassVar[bool] = True

    sides: dict[str, Bloc]
    chosen: dict[str, Bloc] = {}

    def advance(self, table: Table) -> None:
        if self.step == "start":
            self.step = "choosing"
            for seat in (seat for seat in table.game.seats if seat not in self.sides):
                self._ask(table, seat)
            return
        self.finish()
        sides = self.sides | self.chosen
        if blocs.is_one_sided(table, sides):
            text = f"The war is stillborn, with everyone on one side. {blocs.line_up(table, sides)}"
            table.announce("war-stillborn", None, text)
            if at_war(table):
                move_politics(table, None, table[Conflict].peace)
            return
        table[Conflict].sides = sides
        table.announce("war", None, f"War breaks out. {blocs.line_up(table, sides)}", sides=dict(sides))
        if not at_war(table):
            table[Conflict].peace = current_spot(table).id
            move_politics(table, None, _nearest_war(table))

    def answered(self, table: Table, decision: Decision) -> None:
        ((seat, reply),) = decision.replies.items()
        self.chosen[seat] = LOYALIST if reply.choice == LOYALIST else INDEPENDENCE

    def seen_by(self, seat: str | None) -> Self:
        return replace(self, chosen={who: bloc for who, bloc in self.chosen.items() if who == seat})

    def _ask(self, table: Table, seat: str) -> None:
        table.ask(
            self,
            Decision(
                kind="bloc",
                seats=[seat],
                prompt=f"War is coming. Which bloc do you join? {blocs.line_up(table, self.sides)}",
                rule="4F2",
                choices=[Choice(bloc, blocs.bloc_name(bloc)) for bloc in BLOCS],
                timeout=blocs.by_colour(seat),
                secret=True,
            ),
        )


def _nearest_war(view: View) -> str:
    """Of equally near spots, the first on the chart."""
    spots, reached = view[Government].spots, {current_spot(view).id}
    wars = [spot.id for spot in spots.values() if spot.policy == WAR]
    for _ in spots:
        if not reached.isdisjoint(wars):
            break
        reached |= {near for spot in reached for near in spots[spot].adjacent}
    return min(wars, key=lambda war: war not in reached)
