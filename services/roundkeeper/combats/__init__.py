"""Combats in the store: loading them, commanding them, reading them, following them."""
