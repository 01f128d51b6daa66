"""Finding what is worth flying: rough estimates sift the map, and the planner checks the best few."""
