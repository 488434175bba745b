"""Turns a walled maze into winding roads of one width."""
