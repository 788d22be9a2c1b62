"""What virtual-pads and virtual-keyboard share: running a command among umockdev's devices."""

import os
import shutil
import signal
import subprocess
import sys
from collections.abc import Callable, Iterable
from typing import NoReturn

PRELOAD = "libumockdev-preload.so.0"
# umockdev complains in these words if the command exits in the middle of a call.
HARMLESS = "open stream", "Connection reset", "Broken pipe"

# The evdev ABI, from <linux/input.h> and <linux/input-event-codes.h>.
EV_SYN, EV_KEY, EV_ABS, EV_FF = 0x00, 0x01, 0x03, 0x15
EVIOCGVERSION, EVIOCGID, EVIOCGNAME, EVIOCGKEY = 0x01, 0x02, 0x06, 0x18
EVIOCGBIT, EVIOCGABS, EVIOCSFF, EVIOCRMFF = 0x20, 0x40, 0x80, 0x81


class NotStarted(Exception):
    """The command could not be started."""


def complain(message: str) -> None:
    print(f"{os.path.basename(sys.argv[0])}: {message}", file=sys.stderr)


def fail(message: str) -> NoReturn:
    complain(message)
    sys.exit(125)


try:
    import gi

    gi.require_version("UMockdev", "1.0")
    from gi.repository import GLib, UMockdev
except (ImportError, ValueError):
    fail("needs the packages umockdev, gir1.2-umockdev-1.0 and python3-gi")


def bitmap(codes: Iterable[int], size: int) -> bytes:
    """An evdev bit set of `size` bytes."""
    return sum(1 << code for code in set(codes) if code < size * 8).to_bytes(size, "little")


def preload() -> None:
    """Start this script again with umockdev's library, which sending uevents needs, unless it has that."""
    preloads = os.environ.get("LD_PRELOAD", "")
    if PRELOAD not in preloads:
        os.environ["LD_PRELOAD"] = f"{PRELOAD} {preloads}".strip()
        os.execv(sys.executable, [sys.executable, "-B", *sys.argv])


def start(testbed: UMockdev.Testbed, command: list[str]) -> subprocess.Popen[bytes]:
    try:
        child = subprocess.Popen(command, env={**os.environ, "UMOCKDEV_DIR": testbed.get_root_dir()})
    except OSError as error:
        raise NotStarted(error) from None
    # The terminal sends its keyboard signals to the command as well as to us.
    for number in signal.SIGINT, signal.SIGQUIT:
        signal.signal(number, signal.SIG_IGN)
    for number in signal.SIGTERM, signal.SIGHUP:
        signal.signal(number, lambda number, _: child.send_signal(number))
    return child


def log_warning(_domain: str, _level: int, message: str, *_: object) -> None:
    if not any(text in message for text in HARMLESS):
        complain(message)


def run_and_exit(run: Callable[[UMockdev.Testbed], int]) -> NoReturn:
    """`run` is given a new testbed, and returns a status as Popen does."""
    levels = GLib.LogLevelFlags.LEVEL_WARNING | GLib.LogLevelFlags.LEVEL_CRITICAL
    GLib.log_set_handler(None, levels, log_warning)
    testbed = UMockdev.Testbed.new()
    root = testbed.get_root_dir()
    try:
        status = run(testbed)
    except NotStarted as error:
        complain(str(error))
        status = 127
    finally:
        testbed.disable()
        shutil.rmtree(root, ignore_errors=True)
    # Skip interpreter shutdown, which umockdev's thread could call back into.
    os._exit(status if status >= 0 else 128 - status)
