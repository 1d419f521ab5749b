"""What happens on the stage during a beat. Each act is a pure function of the beat and its time."""
