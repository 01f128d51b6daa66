"""Quest for Glory: claim a glory by its yellow side, then win by its orange one (V10)."""

from collections.abc import Iterator
from typing import ClassVar, Self

from rules.components import LEO, Cards, Face, Site, Space
from rules.components.effects import ComeHome
from rules.engine import (
    SETTLE,
    Action,
    Choice,
    Decision,
    Module,
    Procedure,
    Refusal,
    Table,
    Timing,
    Verdict,
    View,
    seat_name,
)
from rules.modules.glories.exploring import QUEST_GLORIES, unexplored
from rules.modules.glories.sheets import REVERSES
from rules.solar import hooks
from rules.solar.achievements import Achievements, award, has_visited, unclaimed
from rules.solar.ending import no_factory_limit
from rules.solar.hooks import Ending, Goal
from rules.solar.scoring import end_at_once
from rules.solar.stacks import cargo
from rules.solar.stacks.model import Piece, Stack

HEROISM = "heroism"


def claimed_glory(view: View, seat: str) -> Face | None:
    held = (view[Cards][card].front for card in view[Achievements].of(seat))
    return next((face for face in held if face.kind == "glory" and face.card in REVERSES), None)


def quest_of(view: View, seat: str) -> Face | None:
    glory = claimed_glory(view, seat)
    return view[Cards][REVERSES[glory.card]].front if glory else None


class ClaimHeroism(Action, tag="claim-heroism", frozen=True):
    timing: ClassVar[Timing] = Timing.ANY_TIME

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        yield cls()

    def check(self, view: View, seat: str) -> None:
        if glory := claimed_glory(view, seat):
            raise Refusal(f"You hold {glory.name}, and may hold only one glory.", "V10")
        if HEROISM not in (face.card for face in unclaimed(view, "glory")):
            raise Refusal("Heroism is not there to be claimed.", "V10")

    def warnings(self, view: View, seat: str) -> list[str]:
        return ["You can claim no other glory until everyone has one and you abandon this."]

    def describe(self, view: View, seat: str) -> str:
        return f"Claim Heroism, to win by {view[Cards][REVERSES[HEROISM]].front.name}"

    def perform(self, table: Table, seat: str) -> None:
        award(table, seat, table[Cards][HEROISM].front)


class AbandonGlory(Action, tag="abandon-glory", frozen=True):
    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        yield cls()

    def check(self, view: View, seat: str) -> None:
        if without := [each for each in view.playing if not claimed_glory(view, each)]:
            text = f"A glory can be abandoned once everyone has one, and {seat_name(without[0])} has none."
            raise Refusal(text, "V10")

    def warnings(self, view: View, seat: str) -> list[str]:
        return ["Anyone may then claim it, and you have no way to win until you claim another."]

    def describe(self, view: View, seat: str) -> str:
        return "Abandon your glory"

    def perform(self, table: Table, seat: str) -> None:
        glory = claimed_glory(table, seat)
        assert glory
        del table[Achievements].holders[glory.card]
        table.announce("glory-abandoned", seat, f"{seat_name(seat)} abandons {glory.name}.", card=glory.card)


class GloryOffer(Procedure, tag="glory-offer"):
    """A claim binds, so the seat chooses among the yellow `glories` that it has earned, or takes none."""

    seat: str
    glories: list[str]

    def advance(self, table: Table) -> None:
        cards = table[Cards]
        left = [card for card in self.glories if card not in table[Achievements].holders]
        if claimed_glory(table, self.seat) or not left:
            self.finish()
            return
        choices = [
            Choice(card, f"{cards[card].front.name}, to win by {cards[REVERSES[card]].front.name}")
            for card in left
        ]
        table.ask(
            self,
            Decision(
                kind="claim-glory",
                seats=[self.seat],
                prompt=f"{seat_name(self.seat)} may claim a glory, and can hold only one.",
                rule="V10",
                choices=[*choices, Choice("none", "Claim none")],
                timeout=left[0],
            ),
        )

    def answered(self, table: Table, decision: Decision) -> None:
        self.finish()
        if decision.reply.choice != "none" and not claimed_glory(table, self.seat):
            award(table, self.seat, table[Cards][decision.reply.choice].front)


def _offer_glories(table: Table, human: Piece, landings: list[str], *, home: bool) -> None:
    earned = [
        glory.card
        for glory in unclaimed(table, "glory")
        if glory.card != HEROISM
        and (home or not glory.having(ComeHome))
        and has_visited(table, glory, landings)
    ]
    if earned and human.owner in table.playing:
        table.push(GloryOffer(seat=human.owner, glories=earned))


def _offer_on_landing(table: Table, stack: Stack, space: Space) -> None:
    for human in cargo.humans(table, stack) if isinstance(space, Site) else ():
        _offer_glories(table, human, [space.id], home=False)


def _offer_at_home(table: Table, stack: Stack, piece: Piece, voluntary: bool) -> None:
    if voluntary and stack.at == LEO:
        _offer_glories(table, piece, piece.visited, home=True)


def _only_the_quest(view: View, is_open: bool, seat: str, prize: Face) -> bool:
    """No other glory is given unasked."""
    return is_open and (prize.kind != "glory" or prize == quest_of(view, seat))


def _win(table: Table, seat: str, reason: str) -> None:
    year = table.game.year
    end_at_once(table, Ending(reason, "V10", Verdict((seat,), detail=f"in year {year}", merit=(-year,))))


def _advance_the_quest(table: Table, seat: str, prize: Face) -> None:
    if prize.kind != "glory" or not (quest := quest_of(table, seat)):
        return
    if prize.card == quest.card:
        _win(table, seat, f"{prize.name} has been achieved")
    else:
        table.announce(
            "quest", seat, f"{seat_name(seat)} now wins by {quest.name}: {quest.text}", card=quest.card
        )


def _nowhere_left_to_look(table: Table) -> None:
    for seat in table.playing:
        quest = quest_of(table, seat)
        for search, card in QUEST_GLORIES.items():
            if quest and quest.card == card and not unexplored(table, seat, search):
                _win(table, seat, f"no site is left to try for {quest.name}")


def _quests(view: View) -> Iterator[Goal]:
    for seat in view.playing:
        quest = quest_of(view, seat)
        text = (
            f"Win by {quest.name}. {quest.text}"
            if quest
            else "Claim one yellow glory. Its orange side then wins."
        )
        yield Goal(f"{seat_name(seat)}'s quest", text, "V10", int(bool(quest)), 2, seat)


QUEST_FOR_GLORY = Module(
    name="quest-for-glory",
    title="Quest for Glory",
    summary="Claim one glory by its yellow side. The first to achieve its orange side wins.",
    sections=("V10",),
    needs=("orange-glories",),
    clashes=("endgame",),
    actions=(ClaimHeroism, AbandonGlory),
    procedures=(GloryOffer,),
    hooks=(
        hooks.FACTORIES_TO_END.on(no_factory_limit),
        hooks.MAY_WIN.on(_only_the_quest),
        hooks.ENTERED.on(_offer_on_landing),
        hooks.DECOMMISSIONED.on(_offer_at_home),
        hooks.PRIZE_WON.on(_advance_the_quest),
        SETTLE.on(_nowhere_left_to_look),
        hooks.GOALS.on(_quests),
    ),
)
