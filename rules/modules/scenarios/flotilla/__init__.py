"""Mars Flotilla (V3): a patience of building rockets from the top cards of the decks."""
