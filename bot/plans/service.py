"""Keeping plans, and telling how far each has come."""

import logging
from typing import NamedTuple

import msgspec
from sqlmodel import delete, select, update

from bot.storage import Database
from bot.storage.tables.plans import PlanRow
from rules.engine import View
from rules.planning import Plan, Progress, next_leg
from rules.solar.stacks.model import Stacks
from rules.solar.turn import Turn

log = logging.getLogger(__name__)


class Journey(NamedTuple):
    """A plan under way. Its progress has the next leg, or the change that calls for a new plan."""

    plan: Plan
    progress: Progress


class Plans:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def save(self, game_id: int, plan: Plan, done: int = 0) -> None:
        """It replaces the craft's earlier plan, and waits unseen if the craft is not built yet."""
        row = PlanRow(
            game_id=game_id, seat=plan.owner, craft=plan.craft, plan=msgspec.json.encode(plan), done=done
        )
        async with self._database.write() as session:
            await session.merge(row)

    async def advance(self, game_id: int, seat: str, craft: str, done: int) -> None:
        """Note how many legs have been taken."""
        async with self._database.write() as session:
            its_row = update(PlanRow).filter_by(game_id=game_id, seat=seat, craft=craft)
            await session.exec(its_row.values(done=done))

    async def forget(self, game_id: int, seat: str, craft: str) -> None:
        async with self._database.write() as session:
            await session.exec(delete(PlanRow).filter_by(game_id=game_id, seat=seat, craft=craft))

    async def journeys(self, game_id: int, view: View, seat: str) -> list[Journey]:
        """Those with some way still to go. A finished plan is kept while an undo could bring it back."""
        async with self._database.read() as session:
            rows = (await session.exec(select(PlanRow).filter_by(game_id=game_id, seat=seat))).all()
        found = []
        for row in rows:
            try:
                plan = msgspec.json.decode(row.plan, type=Plan)
            except msgspec.DecodeError:
                log.warning("Game %d: ignoring a plan that this release cannot read", game_id)
                continue
            progress = next_leg(view, plan, row.done)
            if progress.arrived or (progress.change and row.done >= len(plan.legs)):
                if view.game.active == seat and row.craft not in view[Turn].moved:
                    await self.forget(game_id, seat, row.craft)
            elif (craft := view[Stacks].get(seat, row.craft)) and not craft.flying:
                found.append(Journey(plan, progress))
        return found
