"""A finished PDF to findings: the ink proof, and the printer's rules."""
