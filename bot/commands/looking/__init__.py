"""Looking at the table. Anyone may, and sees only what an onlooker sees."""
