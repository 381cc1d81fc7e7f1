"""The rules: a kernel, a history, and one package per game. No I/O, no clock, no randomness."""
