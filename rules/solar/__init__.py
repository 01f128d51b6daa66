"""The third edition's Basic Game (A-J), which every solar-system module builds on."""
