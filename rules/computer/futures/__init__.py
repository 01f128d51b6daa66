"""How the computer gets a Lab, promotes cards in it and achieves a Future (U)."""
