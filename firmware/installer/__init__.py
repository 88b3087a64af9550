"""What only a real Pico runs: the laptop's agent, the update notice and the module archive."""
