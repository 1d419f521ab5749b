"""The values that a campaign is made of. None of them knows the campaign as a whole."""
