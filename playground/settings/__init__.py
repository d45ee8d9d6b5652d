"""What a setting is, the values it can hold, and settings as a link."""
