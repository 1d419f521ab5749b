#!/bin/sh
# For a double click on macOS, or "Run as a program" in a Linux file manager.
exec python3 "$(dirname "$0")/launch.py" --desktop "$@"
