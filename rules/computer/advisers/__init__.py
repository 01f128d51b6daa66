"""What the computer does on its own turn in the Basic Game."""
