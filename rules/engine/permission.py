"""Asking other seats' leave for an action, and performing it once they all give it."""

from typing import Any

from rules.engine.actions import Action, Consent
from rules.engine.decisions import Choice, Decision
from rules.engine.hooks import CONSENTS, PERMIT, WAIVED
from rules.engine.procedures import Procedure
from rules.engine.refusal import Refusal
from rules.engine.table import Table
from rules.engine.view import View, seat_name

_FAVOUR_CHOICES = (
    Choice("allow", "Allow"),
    Choice("price", "Allow for a price in WT", least=1, most=99),
    Choice("refuse", "Refuse"),
)
_FELONY_CHOICES = (Choice("allow", "Let it happen"), Choice("refuse", "Prevent it"))


def consents_needed(view: View, seat: str, action: Action) -> list[Consent]:
    consents = action.consents(view, seat) + CONSENTS.ask(view, seat, action)
    return [consent for consent in consents if not WAIVED.of(view, False, seat, action, consent)]


class Permission(Procedure, tag="permission"):
    """Every owner is asked at once. A refused or unpaid request costs the mover nothing."""

    mover: str
    action: dict[str, Any]
    consents: list[Consent]
    prices: dict[str, int] = {}

    def advance(self, table: Table) -> None:
        if self.step == "start":
            self.step = "asked"
            for consent in self.consents:
                table.ask(self, self._request(consent))
        elif self.step == "asked" and self.prices:
            table.ask(self, self._bill())
        else:
            self.finish()
            self._perform(table)

    def answered(self, table: Table, decision: Decision) -> None:
        ((seat, reply),) = decision.replies.items()
        name = seat_name(seat)
        if reply.choice == "pay":
            self.step = "paid"
        elif reply.choice == "withdraw":
            self._drop(table, seat, f"{name} does not pay, and withdraws the request.")
        elif reply.choice == "refuse":
            self._drop(
                table, seat, f"{name} does not allow {seat_name(self.mover)} {decision.about['request']}."
            )
        elif reply.amount:
            self.prices[seat] = self.prices.get(seat, 0) + reply.amount
            table.announce("favour-priced", seat, f"{name} asks {reply.amount} WT for it.", wts=reply.amount)
        else:
            table.announce("favour-granted", seat, f"{name} allows it.")

    def is_moot(self, view: View) -> bool:
        return self.mover not in view.playing

    def _request(self, consent: Consent) -> Decision:
        verb = "means" if consent.felony else f"asks {seat_name(consent.owner)}'s leave"
        return Decision(
            kind="felony" if consent.felony else "favour",
            seats=[consent.owner],
            prompt=f"{seat_name(self.mover)} {verb} {consent.request}.",
            rule=consent.rule,
            choices=list(_FELONY_CHOICES if consent.felony else _FAVOUR_CHOICES),
            timeout="allow" if consent.assumed else "refuse",
            about={"favour": consent.favour, "asker": self.mover, "request": consent.request},
        )

    @property
    def _up_front(self) -> int:
        return max(0, sum(self.prices.values()) - max(consent.proceeds for consent in self.consents))

    def _bill(self) -> Decision:
        total = sum(self.prices.values())
        asked = " and ".join(f"{seat_name(seat)} asks {wts} WT" for seat, wts in self.prices.items())
        return Decision(
            kind="favour-price",
            seats=[self.mover],
            prompt=f"{asked}.",
            rule="D3",
            choices=[Choice("pay", f"Pay {total} WT", cost=self._up_front), Choice("withdraw", "Withdraw")],
            timeout="withdraw",
        )

    def _drop(self, table: Table, seat: str, text: str) -> None:
        for decision in table.blocking:
            if table.asker(decision) is self:
                table.close(decision)
        table.announce("favour-refused", seat, text)
        self.finish()

    def _perform(self, table: Table) -> None:
        action = table.rules.action_from(self.action)
        table.pay(self.mover, None, self._up_front)
        try:
            # The price, or a deal struck while waiting, may have made the action illegal.
            action.check(table, self.mover)
            PERMIT.check(table, self.mover, action)
            if not set(consents_needed(table, self.mover, action)) <= set(self.consents):
                raise Refusal("It now needs leave that was not asked for.", "D3")
        except Refusal as refusal:
            table.pay(None, self.mover, self._up_front)
            table.announce("favour-lapsed", self.mover, f"That can no longer be done. {refusal}")
            return
        for owner, wts in self.prices.items():
            table.pay(None, owner, wts)
            text = f"{seat_name(self.mover)} pays {seat_name(owner)} {wts} WT."
            table.announce("favour-paid", self.mover, text, wts=wts, to=owner)
        action.perform(table, self.mover)
        table.pay(self.mover, None, sum(self.prices.values()) - self._up_front)
