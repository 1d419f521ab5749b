"""Fernstern, a game master's desk for Starslayers.

The public surface is the command line and the file formats. Every module here is internal.
"""
