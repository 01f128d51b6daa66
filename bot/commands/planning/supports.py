"""What a design's cards lack, and the supports that would run them."""

from collections.abc import Iterable

from bot.commands.planning.parts import whereabouts
from bot.commands.turn import Player
from bot.ui import escape
from rules.engine.wording import listed
from rules.planning import Fitting
from rules.planning.outfitting import Outfit, Outfitting


def support_lines(player: Player, found: Outfitting) -> list[str]:
    text = []
    for part, missing in found.dead.items():
        line = f"{_names(player, [part])} lacks {listed(missing)}."
        if still := found.hopeless.get(part):
            rest = "" if still == missing else f": with them all it would lack {listed(still)}"
            line += f" Your spare supports and the deck tops cannot mend that{rest}."
        text.append(f"- ❌ {escape(line)}")
    if found.vented:
        text.append(f"- {escape(_names(player, found.vented))} must afterburn to keep cool (O5).")
    if not found.outfits and found.dead.keys() - found.hopeless.keys():
        text.append("- The supports on offer would make the rocket too heavy.")
    return [*text, *(_outfit_line(player, n, outfit) for n, outfit in enumerate(found.outfits, 1))]


def _outfit_line(player: Player, number: int, outfit: Outfit) -> str:
    parts = [f"{_names(player, [part])} {whereabouts(player, part)}" for part in outfit.supports]
    venting = f". {_names(player, outfit.vented)} must afterburn to keep cool" if outfit.vented else ""
    return f"💡 **Supports {number}, mass {outfit.mass}:** {escape(('; '.join(parts) or 'none') + venting)}."


def _names(player: Player, parts: Iterable[Fitting]) -> str:
    return listed(part.face(player.view).name for part in parts)
