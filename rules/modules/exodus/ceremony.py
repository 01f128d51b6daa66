"""After the last year: a last exchange of isotope, and the choice of disputed medals (4E3a, 4E3c)."""

from typing import ClassVar

from rules.engine import Choice, Decision, Procedure, Table, View, seat_name
from rules.modules.exodus.starshot import COMMAND, MEDAL_VP, PROPULSION, Project, Starshot, starshot
from rules.modules.exodus.wording import describe_ship, fueling, outlook
from rules.modules.isobank.fueling import RECKLESS
from rules.modules.isobank.money import RATE, exchange, most_to_buy, saleable
from rules.modules.isobank.vault import Vault
from rules.solar.scoring import total_score

BUY, SELL, KEEP = "buy", "sell", "keep"
EXCHANGE, MEDAL = "last-exchange", "medal"


def hold_ceremony(table: Table) -> None:
    """It waits under whatever else closes the game, since a last election may be paid for in isotope."""
    frames = table.game.frames
    closing = max(depth for depth, frame in enumerate(frames) if frame.step == "closing")
    frames.insert(closing + 1, Ceremony(trading=table.playing[::-1]))


class Ceremony(Procedure, tag="starshot-ceremony"):
    """`trading` lists the seats yet to exchange, and `medal` is the one being decided."""

    committed: ClassVar[bool] = True

    trading: list[str]
    medal: str = ""

    def advance(self, table: Table) -> None:
        shot = starshot(table)
        if shot is None:
            self.finish()
            table.announce("no-starshot", None, f"There is no starshot. {outlook(table)}")
        elif self.trading and shot.kind == "project":
            table.ask(self, _exchange(table, shot, self.trading[0]))
        elif disputed := [it for it in MEDAL_VP if shot.contenders.get(it) and it not in shot.medals]:
            self._decide(table, shot, disputed[0])
        else:
            self.finish()
            table[Project].launched = shot
            table.announce("project-exodus", None, describe_ship(table, shot))

    def answered(self, table: Table, decision: Decision) -> None:
        reply = decision.reply
        if decision.kind == MEDAL:
            table[Project].chosen[self.medal] = reply.choice
            return
        seat = self.trading.pop(0)
        if reply.amount:
            exchange(table, seat, reply.amount if reply.choice == BUY else -reply.amount)

    def _decide(self, table: Table, shot: Starshot, medal: str) -> None:
        seats = shot.contenders[medal]
        if medal == COMMAND:
            judge = table[Vault].banker
            usual = judge if judge in seats else None
        else:
            judge = shot.medals.get(PROPULSION) or shot.medals.get(COMMAND)
            usual = min(seats, key=lambda seat: total_score(table, seat))
        if usual is None:
            table.irreversible = True
            usual = table.chance.shuffled(seats)[0]
        if judge is None:
            table[Project].chosen[medal] = usual
            return
        self.medal = medal
        table.ask(
            self,
            Decision(
                kind=MEDAL,
                seats=[judge],
                prompt=f"To whom does {seat_name(judge)} award the {medal} medal ({MEDAL_VP[medal]} VP)?",
                rule="4E3",
                choices=[Choice(it, f"{seat_name(it)} ({total_score(table, it)} VP)") for it in seats],
                timeout=usual,
            ),
        )


def _exchange(view: View, shot: Starshot, seat: str) -> Decision:
    """Nobody may sell so much as to ground the ship."""
    spare = min(saleable(view, seat), shot.isototal - RECKLESS.least(view))
    most = {BUY: most_to_buy(view, seat) * (seat in view[Vault].builders), SELL: spare}
    choices = [
        Choice(verb, f"{verb.capitalize()} isotopes at {RATE} WT", least=1, most=isotopes)
        for verb, isotopes in most.items()
        if isotopes > 0
    ]
    standing = f"{seat_name(seat)} has {shot.fuel[seat]}, and the most is {max(shot.fuel.values())}"
    return Decision(
        kind=EXCHANGE,
        seats=[seat],
        prompt=f"A last exchange before the starshot. {fueling(view, shot.isototal)} {standing}.",
        rule="4E3",
        choices=[*choices, Choice(KEEP, "No exchange")],
        timeout=KEEP,
    )
