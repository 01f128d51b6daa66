"""The orange sides of the glories and ventures (I, L), which several modules play with."""
