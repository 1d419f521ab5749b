"""What ties a fight to the campaign, and the replaying of recorded fights."""
