"""The post that puts a question to everyone it awaits."""

from bot.games import Match, Status
from bot.posts.post import Occasion, Post
from bot.posts.wording import lines, seat_labels, told
from bot.ui import Button, Call, Reply, escape
from rules.engine import Decision, Event


class Prompt(Post, frozen=True, tag="prompt"):
    """`events` are what has happened so far in the turn."""

    decision: int
    events: list[Event]

    def calls_on(self, now: Match) -> list[str]:
        decision = (
            now.view().decision(self.decision) if now.status in (Status.RUNNING, Status.PAUSED) else None
        )
        return [seat for seat in decision.seats if not now.seats[seat].computer] if decision else []

    async def compose(self, occasion: Occasion) -> Reply | None:
        now = occasion.now
        seats = self.calls_on(now)
        decision = now.view().decision(self.decision) if seats else None
        if decision is None:
            return None
        card = decision.about.get("card")
        return Reply(
            lines(
                *told(self.events),
                f"**{escape(decision.prompt)}** ({decision.rule})",
                f"Waiting for {seat_labels(now, seats, ping=True)}",
                "-# Nobody else sees your answer." if decision.secret else None,
            ),
            pictures=await occasion.pictures.of_card(now.view(), card) if card else [],
            buttons=choice_buttons(decision),
            pings=now.users_at(seats),
        )


def choice_buttons(decision: Decision) -> list[Button]:
    """`/answer` asks for the number itself, when a choice takes one."""
    buttons = [
        Button(
            choice.label if choice.least is None else f"{choice.label}…",
            Call("answer", {"decision": decision.id, "choice": choice.id}),
            public=True,
        )
        for choice in decision.choices
    ]
    if decision.kind == "deal":
        buttons.append(Button("Counter…", Call("deal-counter", {"offer": decision.id}), public=True))
    return buttons
