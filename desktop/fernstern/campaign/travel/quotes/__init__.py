"""What a trip would cost a ship of the campaign, whether its tank suffices, and whether it is in time."""
