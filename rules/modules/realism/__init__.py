"""The simulation modules (X): seven independent steps towards realism."""
