"""Series of games for one group: dealing the tables, picking factions, and the standings."""
