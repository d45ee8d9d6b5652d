"""From the settings that someone gave to a whole, checked experiment."""
