"""Runs a student's program as `python3 FILE` would. The site's build leaves it in the snapshot."""

import ast
import atexit
import contextlib
import functools
import importlib
import json
import linecache
import os
import random
import sys
import threading
import traceback
import types
from pathlib import Path
from typing import Any, NoReturn

JOB = Path("/job.json")
job: dict[str, Any]
code: types.CodeType
waiting: list[threading.Thread] = []
thread_doubts: list[str | None] = []


class Quit(BaseException):
    """Stands for os._exit, which would end the interpreter."""


def quit_at_once(status: int) -> NoReturn:
    raise Quit(status)


def finish(thread: threading.Thread, timeout: float | None = None) -> None:
    """There are no threads here. One that was started runs when it is waited for."""
    if thread in waiting:
        waiting.remove(thread)
        try:
            thread.run()
        except SystemExit:
            pass
        except Exception as error:
            print(f"Exception in thread {thread.name}:", file=sys.stderr)
            show(error)
            thread_doubts.append(doubt_about(error))


def is_alive(thread: threading.Thread) -> bool:
    finish(thread)
    return False


def cannot_wait(condition: threading.Condition, timeout: float | None = None) -> NoReturn:
    """Queues, events and futures all wait here, for a thread that cannot run meanwhile."""
    raise RuntimeError("can't start new thread")


def imitate_a_judge() -> None:
    sys.maxsize = 2**63 - 1
    vars(os)["_exit"] = quit_at_once
    vars(threading)["stack_size"] = lambda size=0: 0
    for name, method in {
        "start": lambda thread: waiting.append(thread),
        "join": finish,
        "is_alive": is_alive,
    }.items():
        setattr(threading.Thread, name, method)
    threading.Condition.wait = cannot_wait  # type: ignore[assignment]

    resource = sys.modules["resource"] = types.ModuleType("resource")
    vars(resource).update(RLIMIT_STACK=3, RLIMIT_AS=9, RLIM_INFINITY=-1)
    vars(resource).update(getrlimit=lambda _: (-1, -1), setrlimit=lambda *_: None)

    # The cache written in C recurses on the browser's small stack. The one in Python does not.
    del vars(sys.modules["_functools"])["_lru_cache_wrapper"]
    importlib.reload(functools)


def show(error: BaseException) -> None:
    report = traceback.TracebackException.from_exception(error, limit=-200)
    ours = ("<prelude>", functools.__file__)
    report.stack[:] = [frame for frame in report.stack if frame.filename not in ours]
    print(*report.format(), sep="", end="", file=sys.__stderr__)


def doubt_about(error: BaseException) -> str | None:
    if isinstance(error, ImportError):
        package = (error.name or "").partition(".")[0]
        missing = isinstance(error, ModuleNotFoundError)
        return "library" if missing and package in {"numpy", *sys.stdlib_module_names} else None
    if isinstance(error, OverflowError | ValueError):
        narrow = ("C long", "ssize_t", "sys.maxsize", "signed long")
        return "long-width" if any(words in str(error) for words in narrow) else None
    if isinstance(error, RecursionError) and "Stack overflow" in str(error):
        return "stack"
    return "threads" if "start new thread" in str(error) else None


def load() -> dict[str, Any]:
    """Does once what every run would repeat: compiling, and importing the standard library."""
    global code, job
    job = json.loads(JOB.read_text())
    name, source = job["fileName"], job["source"].removeprefix("\ufeff")
    linecache.cache[name] = (len(source), None, source.splitlines(keepends=True), name)
    try:
        code = compile(source, name, "exec", dont_inherit=True)
    except (SyntaxError, ValueError) as error:
        return {"words": "".join(traceback.format_exception_only(type(error), error))}
    for node in ast.parse(source).body:
        names = [alias.name for alias in node.names] if isinstance(node, ast.Import) else []
        for module in [node.module or ""] if isinstance(node, ast.ImportFrom) else names:
            if module not in ("this", "antigravity"):  # importing these does something
                with contextlib.suppress(Exception):
                    importlib.import_module(module)
    return {"words": ""}


def execute(main: types.ModuleType) -> dict[str, Any]:
    try:
        exec(code, vars(main))
    except SystemExit as stop:
        if stop.code is None or isinstance(stop.code, int):
            return {"code": (stop.code or 0) & 255}
        print(stop.code, file=sys.stderr)
        return {"code": 1}
    except Quit:
        raise
    except BaseException as error:
        # On a 64-bit judge a list this long is asked for, and refused.
        if isinstance(error, OverflowError) and "index-sized" in str(error):
            error = MemoryError().with_traceback(error.__traceback__)
        show(error)
        if isinstance(error, MemoryError):
            refused = {"kind": "allocation-refused", "detail": ""}
            return {"ending": "memory-limit", "signs": [refused]}
        return {"code": 1, "doubt": doubt_about(error)}
    return {}


def run() -> dict[str, Any]:
    random.seed()
    sys.argv = [job["fileName"], *json.loads(JOB.read_text())]
    sys.path.insert(0, "/beside")
    os.environ.update({"ONLINE_JUDGE": "true"} if job["onlineJudge"] else {})
    streams = [os.fdopen(*how, closefd=False) for how in ((0, "r", -1), (1, "w", -1), (2, "w", 1))]
    for name, stream in zip(("stdin", "stdout", "stderr"), streams, strict=True):
        vars(sys).update({name: stream, f"__{name}__": stream})
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    main.__file__ = os.path.abspath(job["fileName"])
    try:
        end = execute(main)
        while waiting:
            finish(waiting[0])
        end["doubt"] = next(filter(None, [end.get("doubt"), *thread_doubts]), None)
        atexit._run_exitfuncs()
    except Quit as stop:
        return {"code": stop.args[0] & 255}
    for stream in (sys.stdout, sys.stderr, *streams):
        with contextlib.suppress(Exception):
            stream.flush()
    vars(main).clear()  # closes the program's own files
    return end


def answer(call: str) -> None:
    result = load() if call == "load" else run()
    JOB.write_text(json.dumps(result))


imitate_a_judge()
