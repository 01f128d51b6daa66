"""The GW Thruster Module (S)."""
