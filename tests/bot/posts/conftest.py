import pytest

from tests.support.stored_games import Mailbox, open_game, thrifty


@pytest.fixture
def app_options():
    return {"chooser": thrifty}


@pytest.fixture
def mailbox():
    return Mailbox()


@pytest.fixture
def app(host, mailbox):
    host.app.connect(mailbox)
    return host.app


@pytest.fixture
def posted(host, mailbox):
    """Lets the background work finish, and gives the new posts."""

    async def posted():
        await host.app.background.drain()
        return mailbox.take()

    return posted


@pytest.fixture
def begun(app, posted):
    """Opens a game and reads past its first post."""

    async def begun(**table):
        game_id = await open_game(app, **table)
        await posted()
        return game_id

    return begun
