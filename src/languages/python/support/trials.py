"""Stands in for a Python program, to make trials of its variants (causes/search/trials.h)."""

import atexit
import functools
import io
import os
import signal
import sys
import threading
import time
from collections import Counter
from typing import Any

END = "\x1e"
MOST_OUTPUT = 4096
RECURSION_LIMIT = sys.getrecursionlimit() + 3  # for our own frames
DESCRIPTORS = {0: 0, 1: 1, 2: 2, "/dev/stdin": 0, "/dev/stdout": 1, "/dev/stderr": 2}
compiled = functools.lru_cache(maxsize=4)(compile)


class Exhausted(BaseException):
    pass


class Probes:
    def __init__(self, fuel: int) -> None:
        self.fuel = fuel
        self.weights: Counter[int] = Counter()
        self.last = 0
        self.since = time.perf_counter_ns()

    def burn(self, _probe: int) -> None:
        self.fuel -= 1
        if self.fuel < 0:
            raise Exhausted

    def weigh(self, probe: int) -> None:
        self.weights[self.last] += 1 + time.perf_counter_ns() - self.since
        self.last, self.since = probe, time.perf_counter_ns()

    def watch(self, deadline: int, probe: int) -> None:
        if self.since > deadline:
            self.run_out()
        self.burn(probe)
        self.weigh(probe)

    def run_out(self, *_signal: object) -> None:
        self.fuel = -1
        raise Exhausted


class Stream(io.BytesIO):
    """A standard stream in memory, which outlasts a program's closing it."""

    def __init__(self, number: int, name: str, text: str = "") -> None:
        super().__init__(text.encode())
        vars(self).update(fileno=lambda: number, close=lambda: None)
        self.text = io.TextIOWrapper(self, write_through=True)
        vars(self.text)["mode"] = "w" if number else "r"
        vars(sys).update({name: self.text, f"__{name}__": self.text})


def succeeds(variant: str, streams: "list[Stream]", probe: object) -> bool:
    def open_stream(file: object, mode: str = "r", *_more: object, **_options: object) -> Any:
        if file not in DESCRIPTORS:
            raise FileNotFoundError(file)
        return streams[DESCRIPTORS[file]] if "b" in mode else streams[DESCRIPTORS[file]].text

    at_exit: list[Any] = []
    vars(atexit)["register"] = lambda *call: at_exit.append(functools.partial(*call))
    vars(os).update(read=lambda file, count: streams[file].read(count), _exit=sys.exit)
    vars(os).update(write=lambda file, data: streams[file].write(data))
    sys.setrecursionlimit(RECURSION_LIMIT)
    names = {"__name__": "__main__", "gabarito_probe": probe, "open": open_stream}
    try:
        exec(compiled(variant, "program", "exec"), names)
    except SystemExit as leaving:
        if leaving.code:
            return False
    for call in reversed(at_exit):
        call()
    sys.stdout.flush()
    return True


def set_alarm(probes: Probes, seconds: float) -> None:
    """A comprehension has no probe, so only a signal can end a long one. A browser has none."""
    if sys.platform != "emscripten":
        signal.signal(signal.SIGALRM, probes.run_out)
        signal.setitimer(signal.ITIMER_REAL, seconds)


def make_trial(variant: str, text: str, fuel: int, watch_ms: int) -> str:
    streams = [Stream(0, "stdin", text), Stream(1, "stdout"), Stream(2, "stderr")]
    probes = Probes(fuel)
    watch = functools.partial(probes.watch, probes.since + watch_ms * 10**6)
    try:
        set_alarm(probes, watch_ms / 1000)
        succeeded = succeeds(variant, streams, watch if watch_ms else probes.burn)
    except BaseException:
        succeeded = False
    set_alarm(probes, 0)
    probes.weigh(0)
    output = streams[1].getvalue()
    steps = -2 if probes.fuel < 0 else fuel - probes.fuel if succeeded else -1
    steps = -1 if len(output) > MOST_OUTPUT else steps
    shown = "" if steps < 0 else output.decode(errors="replace").replace(END, "?")
    weights = " ".join(f"{probe} {weight}" for probe, weight in probes.weights.items() if probe)
    return END.join([str(steps), shown, weights, ""])


def make_trials() -> None:
    deadline = time.monotonic() + 1
    fields = sys.stdin.buffer.read().decode(errors="replace").split(END)
    replies = sys.stdout
    # A thread is only ever a way to a deeper stack.
    vars(threading).update(stack_size=lambda _bytes=0: 0)
    for name, method in {"start": threading.Thread.run, "join": lambda *_: None}.items():
        setattr(threading.Thread, name, method)
    for at in range(0, len(fields) - 4, 4):
        variant, text, fuel, watch_ms = fields[at : at + 4]
        replies.write(make_trial(variant, text, int(fuel), int(watch_ms)))
        replies.flush()
        if time.monotonic() > deadline:
            break


make_trials()
