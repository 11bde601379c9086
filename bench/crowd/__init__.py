"""Fills Home Assistant with a large, busy house."""
