"""The solitaire rules' declaration, with static politics (V0d) and paid Suffrage (V0e)."""

from rules.components.advanced_effects import Suffragist
from rules.components.rows import rewritten
from rules.engine import PROCEDURE, Module, Refusal, Sheets, View
from rules.modules.colonist.people import colonists, is_robot
from rules.modules.colonist.poaching import HostileRecruit
from rules.modules.colonization import hooks as colonization
from rules.modules.colonization.anti_trust import AntiTrust
from rules.modules.colonization.elections import Activism
from rules.modules.endgame import hooks as endgame
from rules.modules.endgame.countdown import hold_last_election
from rules.modules.scenarios.solitaire.futures import without_rivals
from rules.modules.scenarios.solitaire.symposium import Symposium, instead_of_elections
from rules.solar import hooks
from rules.solar.stacks import cargo

_GOVERNMENT = "charts/government.csv"
_LOBBYING = 10


def nobody_in_power(sheets: Sheets) -> Sheets:
    return sheets.with_files(
        {_GOVERNMENT: rewritten(sheets.files, _GOVERNMENT, lambda row: {"in_power": ""})}
    )


def _lobbying(view: View, price: int | None, seat: str) -> int:
    """The colonist who needs no power for Suffrage halves its price instead (V4 G)."""
    if not any(is_robot(view, piece) and piece.side == "purple" for piece in colonists(view, seat)):
        raise Refusal("In a solitaire, Suffrage needs a promoted robot colonist of yours in space.", "V0")
    return _LOBBYING // 2 if cargo.effects_of(view, seat, Suffragist) else _LOBBYING


def _symposium(view: View, name: str) -> str:
    return "the Symposium"


def _never(view: View, number: int | None) -> None:
    """Each solitaire has an ending of its own."""


SOLITAIRE = Module(
    name="solitaire",
    title="Solitaire rules",
    summary="One player: no elections, nobody in power, and a Symposium that turns over three decks.",
    sections=("V0",),
    needs=("colonization", "flat-research"),
    procedures=(Symposium,),
    hooks=(
        PROCEDURE.on(instead_of_elections),
        colonization.BLUE_EVENT.on(_symposium),
        hooks.FACTORIES_TO_END.on(_never),
        endgame.STARS_TO_END.on(_never),
        endgame.FOOTFALL_THRESHOLDS.on(_never),
        endgame.FUTURES.on(without_rivals),
        colonization.SUFFRAGE_PRICE.on(_lobbying),
    ),
    repeals=(HostileRecruit, Activism, AntiTrust, hooks.CLOSING.on(hold_last_election)),
    patch=nobody_in_power,
)
