"""What each module adds to the pictures. Importing one registers its panels and layers."""

from render.modules import bernal, colonist, colonization, combat, exomigration, freighter, gigawatt, support

__all__ = ["bernal", "colonist", "colonization", "combat", "exomigration", "freighter", "gigawatt", "support"]
