"""From a graph and a scene to a picture: what to show, where, and in which file format."""
