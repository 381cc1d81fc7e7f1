"""Work off the request path: projections as entries land, and jobs as they fall due."""
