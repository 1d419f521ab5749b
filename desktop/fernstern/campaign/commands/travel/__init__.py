"""Commands that plan, fly and scan."""
