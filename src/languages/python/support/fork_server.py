"""Runs a program as `python3 FILE` would, in a fresh fork for each request (process/fork_server.h).

No line of the program runs in the server, so nothing passes from one run to the next. It imports
only modules written in C, which hold no state that a program could tell from a new one's.
"""

import _operator
import _signal  # type: ignore[import]
import _socket
import builtins
import gc
import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import FrameType, TracebackType

NOTES = 99
STREAMS = (0, 1, 2, NOTES)
NAME, MEMORY = sys.argv[1], int(sys.argv[2])
FOLDER = os.getcwd()


def serve() -> "list[int]":
    """Returns only in a copy that is to run the program, with its streams."""
    socket = _socket.socket(fileno=NOTES)
    while True:
        request, attached, _, _ = socket.recvmsg(2**16, _socket.CMSG_SPACE(4 * len(STREAMS)))
        if not request:
            sys.exit()
        streams = list(memoryview(attached[0][2]).cast("i"))
        # The copy is a grandchild, which the judge inherits as an orphan and can then wait for.
        if os.fork() == 0:
            copy = os.fork()
            if copy == 0:
                socket.detach()
                sys.argv += map(os.fsdecode, request.split(b"\0")[1:-1])
                return streams
            socket.send(b"%d" % copy)
            os._exit(0)
        os.wait()
        for stream in streams:
            os.close(stream)
        socket.send(b"\n")


def note_stack(_number: int, _frame: "FrameType | None") -> None:
    # The walk is one call of C, during which no thread can go on recursing.
    far_below = _operator.attrgetter("f_back." * (MEMORY // 1000) + "f_code")
    gc.disable()
    for frame in sys._current_frames().values():
        try:
            far_below(frame)
            os.write(NOTES, b"stack-overflow \n")
        except AttributeError:
            continue
    os.write(NOTES, b"looked\n")


def show_exception(
    kind: "type[BaseException]", error: BaseException, trace: "TracebackType | None"
) -> None:
    trace = trace and trace.tb_next  # the first frame is ours
    sys.__excepthook__(kind, error.with_traceback(trace), trace)


with open(NAME, "rb") as file:
    code = compile(file.read(), NAME, "exec")
main = type(sys)("__main__")
main.__dict__.update(__file__=os.path.abspath(NAME), __builtins__=builtins)
server, sys.modules["__main__"] = sys.modules["__main__"], main
sys.argv[:] = [NAME]
sys.path[:] = [*sys.path[1:], FOLDER]  # last, or a program named random.py would import itself
sys.excepthook = show_exception
sys.setrecursionlimit(sys.getrecursionlimit() + 2)  # for our frame and exec
_signal.signal(_signal.SIGURG, note_stack)
gc.freeze()  # a collection would otherwise touch, and so copy, every page

for given, number in zip(serve(), STREAMS):
    os.dup2(given, number)
    os.close(given)
os.setsid()
os.chdir(FOLDER)  # it has been made anew
os.write(NOTES, b"ready\n")
exec(code, main.__dict__)
