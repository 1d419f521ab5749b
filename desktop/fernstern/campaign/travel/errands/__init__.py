"""Ships that fly by themselves, and whom they meet."""
