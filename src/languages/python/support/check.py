"""Checks the syntax of a program, and prints the path of this interpreter."""

import os
import sys
from importlib.util import decode_source

with open(sys.argv[1], "rb") as file:
    source = file.read()
try:
    decode_source(source)  # running a file refuses a stray byte even in a comment; compile does not
    compile(source, os.path.basename(sys.argv[1]), "exec")
except (SyntaxError, ValueError, RecursionError) as error:
    error.__suppress_context__ = True
    sys.excepthook(type(error), error.with_traceback(None), None)
    sys.exit(65)
print(sys.executable, end="")
