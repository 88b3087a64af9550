"""What the firmware needs of a Pico, for a laptop. This runs in the firmware's own process.

It is written in the subset of Python that MicroPython's unix port also runs.
"""
