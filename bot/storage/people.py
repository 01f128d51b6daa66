"""Turning Discord users into people, and forgetting them."""

from sqlmodel import col, select, update

from bot.storage.database import Session
from bot.storage.tables.people import Person
from bot.storage.upsert import upsert
from bot.ui import User


async def remember(session: Session, user: User) -> int:
    """The person's id. Their name is brought up to date."""
    await upsert(session, [Person(user_id=user.id, name=user.name)], unique="user_id", refresh="name")
    return (await session.exec(select(Person.id).where(Person.user_id == user.id))).one()


async def forget(session: Session, user_id: int) -> None:
    await session.exec(update(Person).where(col(Person.user_id) == user_id).values(user_id=None, name=None))
