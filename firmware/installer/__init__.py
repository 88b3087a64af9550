"""What the laptop runs on the Pico while it updates or examines it. No part of the tray."""
