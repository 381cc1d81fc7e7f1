"""The log of a fight: its entries, and the corrections that point from one to another."""
