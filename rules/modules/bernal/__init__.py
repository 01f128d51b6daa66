"""The Bernal Module (Q): a space station for each faction."""
