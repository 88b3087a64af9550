"""The diagrams, tables and parts lists in hardware/, made from the firmware's pin table."""

from pathlib import Path

HARDWARE = Path(__file__).resolve().parents[3] / "hardware"
