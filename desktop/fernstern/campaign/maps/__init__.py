"""Finding places on a campaign's maps, and putting ships there."""
