import logging

import pytest

from bot.logs import start_logging


@pytest.fixture(autouse=True)
def logging_as_it_was(monkeypatch):
    monkeypatch.setattr(logging.root, "handlers", [])
    yield
    for name in ("bot", "discord"):
        logging.getLogger(name).setLevel(logging.NOTSET)


def test_credentials_are_struck_out_of_tracebacks_and_payloads_are_never_logged(capsys):
    start_logging("DEBUG", ["the.bot.token", None, "hunter2"])
    try:
        raise ConnectionError("/api/v10/webhooks/12/aW50ZXJh-Y3Rpb24/messages, the.bot.token, hunter2")
    except ConnectionError:
        logging.getLogger("discord.client").exception("Could not reply")
    logging.getLogger("discord.gateway").debug("a sealed bid")
    logged = capsys.readouterr().err
    assert "ConnectionError: /api/v10/[secret]/messages, [secret], [secret]" in logged
    assert "sealed" not in logged
