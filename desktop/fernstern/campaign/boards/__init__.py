"""A fight, described as a `Board`. It is imported only once there is a fight."""
