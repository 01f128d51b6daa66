"""What the table does when it overrules the game, or moves it elsewhere. No rulebook covers any of it."""
