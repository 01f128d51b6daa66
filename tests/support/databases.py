"""Scratch databases of either kind. TEST_POSTGRESQL_URL names a server on which tests may create them."""

import os
import secrets
from contextlib import asynccontextmanager

import asyncpg
import pytest
from sqlalchemy import make_url

SERVER = os.environ.get("TEST_POSTGRESQL_URL")
needs_postgresql = pytest.mark.skipif(not SERVER, reason="Needs PostgreSQL: `make test-postgresql`")
BOTH_KINDS = ["sqlite", pytest.param("postgresql", marks=needs_postgresql)]


async def on_server(statement):
    connection = await asyncpg.connect(SERVER)
    try:
        await connection.execute(statement)
    finally:
        await connection.close()


@asynccontextmanager
async def postgresql_database(like=None):
    """The URL of a new database: empty, or a copy of the one at `like`."""
    name = f"highfrontier_{secrets.token_hex(6)}"
    await on_server(f"CREATE DATABASE {name}" + (f" TEMPLATE {make_url(like).database}" if like else ""))
    try:
        yield make_url(SERVER).set(database=name).render_as_string(hide_password=False)
    finally:
        await on_server(f"DROP DATABASE {name} WITH (FORCE)")
