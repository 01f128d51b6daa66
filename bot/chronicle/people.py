"""Names for the people that results and rosters refer to, looked up afresh so that erasure reaches them."""

from collections.abc import Iterable
from dataclasses import dataclass

from sqlmodel import col, select

from bot.storage import Session
from bot.storage.tables.people import Person
from bot.ui import escape


@dataclass(frozen=True)
class People:
    by_id: dict[int, Person]

    def plain_name(self, person_id: int) -> str:
        return self.by_id[person_id].name or "former player"

    def name(self, person_id: int) -> str:
        return escape(self.plain_name(person_id))

    def names(self, person_ids: Iterable[int]) -> str:
        return ", ".join(map(self.name, person_ids))

    def user_id(self, person_id: int) -> int | None:
        return self.by_id[person_id].user_id

    def person_id(self, user_id: int) -> int | None:
        return next((person.id for person in self.by_id.values() if person.user_id == user_id), None)


async def read_people(session: Session, person_ids: Iterable[int]) -> People:
    found = await session.exec(select(Person).where(col(Person.id).in_(set(person_ids))))
    return People({person.id: person for person in found})
