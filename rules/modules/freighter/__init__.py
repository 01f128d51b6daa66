"""The Freighter Module (P): freighter cards, towing, mobile factories and the digital swap."""
