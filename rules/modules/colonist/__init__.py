"""The Colonist Module (R): pioneers who operate, vote and bring abilities of their own."""
