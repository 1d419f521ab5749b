"""What the Battle tab shows under the systems that build on the skirmish kit."""
