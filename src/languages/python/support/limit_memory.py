"""Runs a program that is refused memory past a limit, so that its traceback shows where."""

import resource
import runpy
import sys

limit = int(sys.argv.pop())
resource.setrlimit(resource.RLIMIT_DATA, (limit, limit))
runpy.run_path(sys.argv.pop(), run_name="__main__")
