"""Psi jumps and flight through normal space."""
