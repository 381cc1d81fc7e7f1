"""Everything that touches the world: stores, the API, workers and the command line."""
