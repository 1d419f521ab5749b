import os
import sys

from fernstern.cli import main

if __name__ == "__main__":
    # A Windows program without a console has no streams at all.
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, "w", encoding="utf-8"))  # noqa: SIM115, PTH123 - stays open
    raise SystemExit(main())
