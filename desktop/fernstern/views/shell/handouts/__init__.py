"""The GM's side of the handouts: taking them in, the list, and the key that shows one."""
