"""Decisions about a game that its table makes: by everyone's consent, or by a server manager's."""
