"""Werner's Star's declaration, and its victory."""

from collections.abc import Iterator
from itertools import count as count_from
from itertools import islice

from rules.engine import WARNINGS, Action, Module, Table, Verdict, View
from rules.engine.wording import count
from rules.modules.colonization import hooks as colonization
from rules.modules.colonization.events import Event, heaviest
from rules.modules.colonization.sunspots import threshold
from rules.modules.endgame.hooks import FUTURE_ACHIEVED
from rules.modules.endgame.model import Future
from rules.modules.scenarios.werner import ageing, growing, leaving, wages
from rules.modules.scenarios.werner.ageing import TOO_OLD, Family, mortals, name_of, werner
from rules.solar import hooks
from rules.solar.hooks import Ending, Goal
from rules.solar.scoring import end_at_once
from rules.solar.sites.colonies import FoundColony
from rules.solar.stacks.model import Stacks
from rules.solar.stacks.scrap import Decommission


def reach_the_stars(table: Table, seat: str, future: Future) -> None:
    if future.kind == "thruster":
        year, age = table.game.year, table[Family].age(werner(table))
        verdict = Verdict((seat,), detail=f"in year {year}, with {age} age discs", merit=(-year, -age))
        end_at_once(table, Ending(f"Werner has lived to see the {future.name} Future", "V1", verdict))


def _goals(view: View) -> Iterator[Goal]:
    family, year = view[Family], view.game.year
    age = family.age(werner(view))
    birthdays = (year + ahead for ahead in count_from(1) if threshold(view, ahead) == "senility")
    left = list(islice(birthdays, max(0, TOO_OLD - age)))
    text = f"Achieve a TW thruster Future before Werner has {TOO_OLD} age discs. He has {age}."
    if left:
        text += (
            f" Everyone ages as year {left[0]} begins. Barring radiation, year {left[-1] - 1} is his last."
        )
    exposed = heaviest(view, Event(event="pad", roll=4).victims(view, view.game.seats[0]))
    if [piece.card for piece in exposed] == [werner(view)]:
        text += " An event roll of 4 would kill him: he is your heaviest card within reach of debris."
    yield Goal("Werner's Star", text, "V1", age, TOO_OLD)
    children = family.children_of(werner(view))
    heirs = f"He has {count(len(children), 'child', 'children')}."
    text = f"Send Werner off in a starship, and settle his child on a habitable planet. {heirs}"
    yield Goal("Interstellar victory", text, "V1")
    if ages := [
        name_of(view, piece)
        + " (Werner's child)" * (piece.card in children)
        + f": {count(family.age(piece.card), 'disc')}"
        for piece in mortals(view)
        if piece.card != werner(view)
    ]:
        yield Goal("Ages", f"{'; '.join(ages)}. An operation costs 1 WT a disc.", "V1")


def _warn(view: View, seat: str, action: Action) -> Iterator[str]:
    home = view[Stacks].holding(werner(view))
    settles = (
        isinstance(action, FoundColony)
        and home
        and home.at == action.site
        and action.settler in (None, werner(view))
    )
    if settles or (isinstance(action, Decommission) and werner(view) in action.cards):
        yield "This decommissions Werner, and loses the game."


WERNERS_STAR = Module(
    name="werners-star",
    title="Werner's Star",
    summary="Solitaire: reach a terawatt thruster's Future before Werner, your crew, turns 60.",
    sections=("V1",),
    needs=("solitaire", "endgame"),
    parts=(Family,),
    actions=(growing.SelfPromote, growing.Parent, wages.WageResearch, wages.WageRecruit, leaving.SendWerner),
    hooks=(
        hooks.YEAR_BEGAN.on(ageing.pass_the_years),
        colonization.BEARS_RADIATION.on(ageing.bears_radiation),
        colonization.DOSED.on(ageing.grow_older),
        hooks.DECOMMISSIONED.on(ageing.leave_play),
        colonization.ABLE.on(wages.set_wages),
        hooks.PATENT_PRICE.on(wages.covered_by_wages),
        hooks.REMOVABLE.on(growing.children_stay_home),
        FUTURE_ACHIEVED.on(reach_the_stars),
        WARNINGS.on(_warn),
        hooks.GOALS.on(_goals),
    ),
)
