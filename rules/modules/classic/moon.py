"""Return to the Moon, the solo lesson in movement (8.7)."""

from collections.abc import Iterator
from typing import ClassVar

from rules.components import LEO, Board
from rules.components.cards import SHEETS
from rules.engine import PERMIT, SETTLE, Action, Module, Part, Refusal, Table, Verdict, View
from rules.engine.wording import count
from rules.modules.classic.pods import LaunchPod
from rules.modules.classic.stand_ins import Cells, edited
from rules.solar import hooks
from rules.solar.ending import no_factory_limit
from rules.solar.factions import crew_card
from rules.solar.hooks import Ending, Goal
from rules.solar.operations.boost import as_boosted
from rules.solar.operations.income import Income
from rules.solar.operations.operation import Operation
from rules.solar.scoring import end_at_once
from rules.solar.stacks import cargo
from rules.solar.stacks.model import ROCKET, Piece, Stack, Stacks

ENDURANCE = 7
_ORION_2 = {
    "aliases": "",
    "thrust": "9",
    "fuel": "6",
    "afterburn": "1",
    "isru": "5",
    "rad_hard": "4",
    "pushable": "no",
    "platforms": "missile",
    "ability": "",
    "effects": "",
    "basis": "hf1: name thrust fuel afterburn isru mass basic_mass [8.7]; derived: rad_hard platforms",
}


class Mission(Part):
    """The year in which the crew `left` LEO, while it is away."""

    key: ClassVar[str] = "moon-mission"
    in_positions: ClassVar[bool] = True

    left: int | None = None


def _as_orion(cells: Cells) -> Cells:
    """It is NASA's, but a player may have sat down as any colour."""
    return {**_ORION_2, "name": "Orion 2" if cells["colour"] == "white" else f"Orion 2 ({cells['colour']})"}


def _crew(view: View) -> tuple[Stack, Piece] | None:
    card = crew_card(view.game.seats[0])
    return cargo.locate(view, card) if view[Stacks].holding(card) else None


def _has_landed(view: View, crew: Piece) -> bool:
    return any(view[Board].sites[site].body == "Luna" for site in crew.visited)


def _turns_away(view: View) -> int:
    """The turn of the launch is the first."""
    left = view[Mission].left
    return 0 if left is None else view.game.year - left + 1


def _roll_out(table: Table) -> None:
    (seat,) = table.game.seats
    table.game.hands[seat].remove(crew_card(seat))
    cargo.add_cards(table, seat, ROCKET, LEO, [as_boosted(table, seat, crew_card(seat))])
    text = "Orion 2 waits in LEO with empty tanks. Each WT buys a tank of fuel, and only here."
    table.announce("mission", seat, text, at=LEO)


def _only_income(view: View, seat: str, action: Action) -> None:
    if isinstance(action, Operation) and not isinstance(action, Income):
        raise Refusal("Income is this trainer's only operation. Fuel is bought with it, in LEO.", "8.7")


def _keep_the_crew(view: View, piece: Piece) -> None:
    raise Refusal("Orion 2 is the only spacecraft that you have.", "8.7")


def _follow_the_crew(table: Table) -> None:
    if table.game.frames:
        return
    found, mission = _crew(table), table[Mission]
    if found is None:
        end_at_once(table, Ending("Orion 2 was lost", "8.7", Verdict()))
    elif found[0].at != LEO:
        mission.left = mission.left or table.game.year
    elif _has_landed(table, found[1]):
        year, away = table.game.year, _turns_away(table)
        detail = f"in year {year}, after {count(away, 'turn')} away"
        verdict = Verdict(tuple(table.game.seats), detail=detail, merit=(-year, -away))
        end_at_once(table, Ending("the crew is home from the Moon", "8.7", verdict))
    else:
        mission.left = None


def _life_support(view: View, ending: Ending | None) -> Ending | None:
    if _turns_away(view) >= ENDURANCE:
        return Ending(f"life support gave out after {ENDURANCE} turns", "8.7", Verdict())
    return ending


def _goal(view: View) -> Iterator[Goal]:
    found, away = _crew(view), _turns_away(view)
    landed = bool(found and _has_landed(view, found[1]))
    home = bool(landed and found and found[0].at == LEO)
    task = "Bring the crew back to LEO" if landed else "Land on Luna and bring the crew back to LEO"
    clock = f". This is turn {away} of {ENDURANCE} away" if away else f" within {ENDURANCE} turns of leaving"
    yield Goal("Return to the Moon", f"{task}{clock}.", "8.7", landed + home, 2)


RETURN_TO_THE_MOON = Module(
    name="return-to-the-moon",
    title="Return to the Moon",
    summary="First-edition solo trainer: any faction flies Orion 2 to Luna and back within 7 turns.",
    sections=("8.7",),
    needs=("basic",),
    parts=(Mission,),
    hooks=(
        hooks.OPENING.on(_roll_out),
        hooks.FACTORIES_TO_END.on(no_factory_limit),
        hooks.SCRAPPABLE.on(_keep_the_crew),
        hooks.ENDING.on(_life_support),
        hooks.GOALS.on(_goal),
        PERMIT.on(_only_income),
        SETTLE.on(_follow_the_crew),
    ),
    patch=lambda sheets: edited(sheets, SHEETS["crew"], _as_orion),
)

NO_LIFEBOAT = Module(
    name="no-lifeboat",
    title="No lifeboat",
    summary="The harder Return to the Moon: come home without a rescue pod. Flybys give free burns.",
    sections=("8.7",),
    needs=("return-to-the-moon",),
    hooks=(hooks.TERRAIN.on(lambda view, terrain, stack: terrain._replace(slingshots=True)),),
    repeals=(LaunchPod,),
)
