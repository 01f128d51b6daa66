"""Werner's Star (V1): a race to the stars against old age."""
