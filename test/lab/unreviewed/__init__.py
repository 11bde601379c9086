"""An integration that nobody has reviewed."""
