"""Cards in space: stacks, their fuel, and the free actions that rearrange them (D1, D2, E)."""
