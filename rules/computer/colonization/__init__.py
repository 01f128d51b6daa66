"""How the computer plays Colonization and its modules."""
