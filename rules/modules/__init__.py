"""Options and expansions. The game never imports these: the catalogue plugs them in."""
