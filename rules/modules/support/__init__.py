"""The Support Module (O): generators, reactors and radiators."""
