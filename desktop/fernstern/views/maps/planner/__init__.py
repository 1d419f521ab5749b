"""The side panel in which a route is planned and flown."""
