"""The scenarios of Exodus: its wars (4F), and playing alone or as a team (4G)."""
