"""Preparing fights, and adding ships to one."""
