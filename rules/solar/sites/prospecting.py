"""Rolling for claims, site by site (H6, R48-R50)."""

from typing import ClassVar

from rules.components import Board, Site
from rules.components.effects import ProspectRoll, RaygunRoll
from rules.engine import (
    Choice,
    Decision,
    Modifier,
    Procedure,
    Table,
    Total,
    View,
)
from rules.solar.sites.claims import Claims
from rules.solar.sites.isru import effects_at
from rules.solar.sites.staking import Staking


def roll_modifiers(view: View, at: str, platform: str, site: Site) -> list[Modifier]:
    smelters = effects_at(view, site.id, ProspectRoll)
    kinds = ("", site.spectral, "synodic" if site.synodic else "")
    terms = [Modifier(effect.amount, face.name) for face, effect in smelters if effect.spectral in kinds]
    if platform == "raygun":
        terms += [Modifier(effect.amount, face.name) for face, effect in effects_at(view, at, RaygunRoll)]
    return terms


def success_chance(size: int, modifier: int = 0, *, reroll: bool = False) -> float:
    once = min(6, max(0, size - modifier)) / 6
    return 1 - (1 - once) ** 2 if reroll else once


class Prospecting(Procedure, tag="prospecting"):
    committed: ClassVar[bool] = True

    seat: str
    at: str
    platform: str
    sites: list[str]
    rerolls: int

    def advance(self, table: Table) -> None:
        if not self.sites:
            self.finish()
            return
        site = table[Board].sites[self.sites[0]]
        if self._finds_ore(table, site):
            table.push(Staking(seat=self.seat, site=self.sites.pop(0)))
        elif not self.rerolls:
            self._bust(table)
        elif len(self.sites) == 1:
            # With nothing to save it for, trying again can only help (R50).
            self.rerolls -= 1
        else:
            choices = [Choice("reroll", "Roll again"), Choice("accept", "Save it for a later site")]
            prompt = f"{site.name} failed. Use the one re-roll on it?"
            table.ask(
                self,
                Decision(
                    kind="reroll",
                    seats=[self.seat],
                    prompt=prompt,
                    rule="H6",
                    choices=choices,
                    timeout="reroll",
                ),
            )

    def answered(self, table: Table, decision: Decision) -> None:
        if decision.reply.choice == "reroll":
            self.rerolls -= 1
        else:
            self._bust(table)

    def _finds_ore(self, table: Table, site: Site) -> bool:
        modifiers = roll_modifiers(table, self.at, self.platform, site)
        if success_chance(site.size, sum(term.amount for term in modifiers)) == 1:
            text = f"{site.name} is size {site.size}, so no roll can fail."
            table.announce("prospect-certain", self.seat, text, at=site.id)
            return True
        roll = Total("rolled", (Modifier(table.roll(f"prospecting {site.name}"), "die"), *modifiers))
        found = roll.value <= site.size
        shown = roll if modifiers else f"rolled {roll.value}"
        text = f"{site.name} needs {site.size} or less: {shown}, {'a success' if found else 'a failure'}."
        table.announce("prospect-rolled", self.seat, text, at=site.id, roll=roll.terms[0].amount)
        return found

    def _bust(self, table: Table) -> None:
        site = self.sites.pop(0)
        table[Claims].busted.append(site)
        table.announce("busted", self.seat, f"{table[Board].label(site)} is busted.", at=site)
