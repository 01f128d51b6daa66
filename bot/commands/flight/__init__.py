"""Flying: by destination, along a saved plan, or step by step."""
