"""One module per resource. Each has a `router`, which `api.app` includes."""
