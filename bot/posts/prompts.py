"""The post that puts a question to everyone it awaits."""

from collections.abc import Iterable

from bot.games import Match, Status
from bot.posts.post import Occasion, Post
from bot.posts.wording import lines, seat_labels, told
from bot.ui import Button, Call, Reply, escape
from render.registry import Registry
from rules.engine import Decision, Event, View, seat_name

PROMPT_BUTTONS: Registry[[View, Decision], Button] = Registry()
"""Help with a question, which a module puts beside its choices."""


class Prompt(Post, frozen=True, tag="prompt"):
    """`events` are what has happened so far in the turn. `also` are the same question, as put to others."""

    decision: int
    events: list[Event]
    also: tuple[int, ...] = ()

    def calls_on(self, now: Match) -> list[str]:
        return [seat for asked in self._open(now) for seat in asked.seats if not now.seats[seat].computer]

    def _open(self, now: Match) -> list[Decision]:
        # Nobody can answer during a pause, and every open question is put again when it ends.
        live = now.view().game.decisions if now.status is Status.RUNNING else []
        mine = [asked for asked in live if asked.id in (self.decision, *self.also)]
        return [asked for asked in mine if not all(now.seats[seat].computer for seat in asked.seats)]

    async def compose(self, occasion: Occasion) -> Reply | None:
        now = occasion.now
        seats = self.calls_on(now)
        if not seats:
            return None
        decision, *others = asked = self._open(now)
        card = decision.about.get("card")
        aids = PROMPT_BUTTONS.gather(now.view().game.modules, now.view(), decision)
        return Reply(
            lines(
                *told(_not_repeated(self.events, decision)),
                *(_question(each, with_choices=bool(others)) for each in asked),
                f"Waiting for {seat_labels(now, seats, ping=True)}",
                "-# Nobody else sees your answer." if decision.secret else None,
            ),
            pictures=await occasion.pictures.of_card(now.view(), card) if card else [],
            buttons=list(map(_chooser, asked)) if others else choice_buttons(decision) + aids,
            pings=now.users_at(seats),
        )


def together(decisions: Iterable[Decision]) -> list[list[Decision]]:
    """Questions of one kind that one procedure puts at once, as an event does, share a prompt."""
    groups: dict[object, list[Decision]] = {}
    for asked in decisions:
        groups.setdefault(asked.id if asked.frame is None else (asked.frame, asked.kind), []).append(asked)
    return list(groups.values())


def prompt_for(group: list[Decision], events: list[Event]) -> Prompt:
    return Prompt(group[0].id, events, tuple(asked.id for asked in group[1:]))


def _question(decision: Decision, with_choices: bool) -> str:
    choices = f" {escape('; '.join(choice.label for choice in decision.choices))}" * with_choices
    return f"**{escape(decision.prompt)}** ({decision.rule}){choices}"


def _chooser(decision: Decision) -> Button:
    """Everyone's choices would not fit under one post, so each player's open in private."""
    label = f"{', '.join(map(seat_name, decision.seats))}: choose…"
    return Button(label, Call("answer", {"decision": decision.id}), public=True)


def _not_repeated(events: list[Event], decision: Decision) -> list[Event]:
    """An auction's prompt already names its seller, lot and price."""
    return [
        event
        for event in events
        if not (event.kind == "auction-opened" and event.data.get("card") == decision.about.get("card"))
    ]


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
