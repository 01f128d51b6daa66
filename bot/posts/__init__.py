"""What the bot says in a game's channel of its own accord, and the outbox that delivers it."""
