"""A ship, who and what is aboard, and how they are lost."""
