"""Bidding for contracts that the computer can fulfil, and fulfilling them."""
