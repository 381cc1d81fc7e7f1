"""The HTTP API: a thin layer over `combats` and `campaigns`."""
