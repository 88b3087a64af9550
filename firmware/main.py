# While an update is under way, installer/unfinished.py stands in for this file.
from tray.app import run

run()
