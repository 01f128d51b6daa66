"""The first edition's economy and Space Government (5.2, 7.1, 8.6)."""

from collections.abc import Iterator

from rules.components import Cards
from rules.engine import (
    CONSENTS,
    PERMIT,
    SETTLE,
    WARNINGS,
    Action,
    Module,
    Refusal,
    ScoreLine,
    Sheets,
    Table,
    View,
    seat_name,
)
from rules.engine.wording import listed
from rules.modules.classic.stand_ins import Cells, StandIns, edited
from rules.modules.colonization import hooks as colonization
from rules.modules.colonization import policies, politics
from rules.modules.colonization.politics import binds, current_spot, in_power
from rules.solar import hooks
from rules.solar.operations.free_market import Sell
from rules.solar.operations.income import Income
from rules.solar.operations.research import Research
from rules.solar.stacks.scrap import return_to_deck

_CHART = "charts/government.csv"
_POLICY_WORDS = {
    "militarism": "Nobody may sell on the free market.",
    "egalitarianism": "Income is 1 WT from a richer player, if there is one.",
    "anti-nuke": "Reactors in any hand are discarded.",
    "paleoconservatism": "Only White may start an auction.",
}
_LAWLESS_WORDS = {
    "anarchy": "Anyone may commit felonies. Red may declare war.",
    "war": "Anyone may fight or commit felonies.",
}


def _one_price(sheets: Sheets) -> Sheets:
    price = StandIns.of(sheets).number("hand-card-price")
    return edited(sheets, _CHART, lambda cells: {"price": str(price), "basis": "derived: price [5.2]"})


def _lean_income(view: View, wts: int, seat: str) -> int:
    return wts if current_spot(view).policy == "capitalism" else view[StandIns].number("income")


def _militarize(cells: Cells) -> Cells:
    changes = {key: cells[key].replace("press-gangs", "militarism") for key in ("spot", "policy", "adjacent")}
    if changes["spot"] == "militarism":
        changes |= {"name": "Militarism", "basis": "hf1: name [8.6]; stand-in: in_power"}
    return changes


def _enforce(view: View, seat: str, action: Action) -> None:
    spot = current_spot(view)
    only = {"nationalism": (Income, "take income"), "paleoconservatism": (Research, "start an auction")}
    for policy, (kind, doing) in only.items():
        if isinstance(action, kind) and seat != spot.in_power and binds(view, seat, policy):
            raise Refusal(f"Under {spot.name} only {seat_name(spot.in_power)} may {doing}.", "8.6")
    if isinstance(action, Sell) and binds(view, seat, "militarism"):
        raise Refusal("Under Militarism nobody may sell on the free market.", "8.6")
    if isinstance(action, Income) and binds(view, seat, "egalitarianism"):
        richer = [seat_name(rival) for rival in view.playing if view.wealth(rival) > view.wealth(seat)]
        if richer:
            text = f"Under Egalitarianism income is levied from a richer player: {' or '.join(richer)}."
            raise Refusal(text, "8.6")


def _discard_reactors(table: Table) -> None:
    """Not in the middle of anything, since an open question may name the card."""
    for seat in table.playing if not table.game.frames else ():
        reactors = [card for card in table.game.hands[seat] if table[Cards][card].kind == "reactor"]
        if reactors and binds(table, seat, "anti-nuke"):
            for card in reactors:
                return_to_deck(table, seat, card)
            names = listed(table[Cards][card].front.name for card in reactors)
            table.announce("discarded", seat, f"Anti-nuke: {seat_name(seat)} discards {names}.")


def _warn_of_anti_nuke(view: View, seat: str, action: Action) -> Iterator[str]:
    if isinstance(action, Research) and action.deck == "reactor" and binds(view, seat, "anti-nuke"):
        yield "Under Anti-nuke, whoever wins a reactor discards it at once."


def _score_the_spot(view: View, seat: str) -> Iterator[ScoreLine]:
    if in_power(view) == seat:
        yield ScoreLine(f"{current_spot(view).name} (stand-in VP)", view[StandIns].number("spot-vp"))


LEAN_ECONOMY = Module(
    name="lean-economy",
    title="Lean economy",
    summary="Income is 1 WT, and a hand card always sells for 3. Both are inferred from examples.",
    sections=("5.2",),
    needs=("colonization",),
    hooks=(hooks.INCOME.on(_lean_income),),
    patch=_one_price,
)

OLD_POLICIES = Module(
    name="old-policies",
    title="First-edition policies",
    summary="Militarism bans sales, Anti-nuke discards reactors, and no Lab evades Paleoconservatism.",
    sections=("8.6",),
    needs=("colonization",),
    hooks=(
        PERMIT.on(_enforce),
        SETTLE.on(_discard_reactors),
        WARNINGS.on(_warn_of_anti_nuke),
        colonization.LEVY.on(lambda view, wts: 1),
        colonization.POLICY_WORDS.on(lambda view, words, policy: _POLICY_WORDS.get(policy, words)),
    ),
    patch=lambda sheets: edited(sheets, _CHART, _militarize),
    repeals=(PERMIT.on(policies.enforce), CONSENTS.on(policies.borrow_a_lab), policies.AskLab),
)

KEEP_PRIVILEGES = Module(
    name="keep-privileges",
    title="Lasting privileges",
    summary="War and anarchy suspend no faction's privilege.",
    sections=("8.6",),
    needs=("colonization",),
    hooks=(colonization.POLICY_WORDS.on(lambda view, words, policy: _LAWLESS_WORDS.get(policy, words)),),
    repeals=(hooks.PRIVILEGES.on(politics.suspend_privileges),),
)

SPOT_VP = Module(
    name="spot-vp",
    title="VP for the government",
    summary="The last spot scores for its colour. The printed VP are unknown, so 5 stands in for each.",
    sections=("7.1",),
    needs=("colonization",),
    hooks=(hooks.SCORE.on(_score_the_spot),),
    repeals=(hooks.SCORE.on(politics.score_power),),
)
