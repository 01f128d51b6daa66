"""Commands, the Discord and terminal front ends, storage and timers."""
