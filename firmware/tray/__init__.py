"""The device: wiring, drivers, screens, games, storage and the loop."""
