"""The private displays that in-terminal opens a terminal on: Xvfb, and headless sway."""

import contextlib
import json
import os
import pwd
import subprocess
import tempfile
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, TypeVar

import wayland

T = TypeVar("T")

START_TIMEOUT = 40.0
WHEEL_BUTTONS = {"up": "4", "down": "5"}
# The repeat rate is GNOME's default.
SWAY_CONFIG = """
xwayland disable
swaybg_command -
default_floating_border none
output * resolution {width}x{height}
for_window [app_id=".*"] floating enable
input * repeat_delay 500
input * repeat_rate 33
"""


class Failure(Exception):
    """Something to tell the user, without a traceback."""


def wait_for(condition: Callable[[], T], seconds: float) -> T:
    deadline = time.monotonic() + seconds
    while not (result := condition()) and (left := deadline - time.monotonic()) > 0:
        time.sleep(min(left, 0.01))
    return result


def output_of(*command: str) -> str:
    done = subprocess.run(command, capture_output=True, text=True, timeout=START_TIMEOUT, check=False)
    if done.returncode or done.stderr:  # an unknown key is only a warning to xdotool
        raise Failure(f"{' '.join(command)}: {done.stderr.strip()}")
    return done.stdout


class Session:
    """A folder, and processes that are stopped at the end."""

    def __init__(self, cleanup: contextlib.ExitStack) -> None:
        self.cleanup = cleanup
        self.folder = self.new_folder()
        self.log = cleanup.enter_context(open(self.folder / "log", "w"))

    def new_folder(self, parent: str | None = None) -> Path:
        folder = tempfile.TemporaryDirectory(prefix="in-terminal.", dir=parent, ignore_cleanup_errors=True)
        return Path(self.cleanup.enter_context(folder))

    def start(self, arguments: Sequence[str | Path], **options: object) -> subprocess.Popen[bytes]:
        streams: dict[str, Any] = {"stdin": subprocess.DEVNULL, "stdout": self.log, "stderr": self.log}
        process = subprocess.Popen(arguments, **{**streams, **options})
        self.cleanup.callback(stop, process)
        return process

    def did_not_start(self, what: str) -> Failure:
        return Failure(f"{what} did not start:\n{(self.folder / 'log').read_text()}")


def stop(process: subprocess.Popen[bytes]) -> None:
    process.terminate()
    try:
        process.wait(3)
    except subprocess.TimeoutExpired:
        process.kill()
        process.wait()


class Xvfb:
    def __init__(self, session: Session, width: int, height: int) -> None:
        # Xvfb picks a free display and prints its number once it is ready.
        screen = f"{width}x{height}x24"
        xvfb = session.start(
            ["Xvfb", "-displayfd", "1", "-screen", "0", screen, "-dpi", "96", "-nolisten", "tcp", "-noreset"],
            stdout=subprocess.PIPE,
        )
        if not (xvfb.stdout and (display := xvfb.stdout.readline().decode().strip())):
            raise session.did_not_start("Xvfb")
        os.environ.update(DISPLAY=f":{display}", LIBGL_ALWAYS_SOFTWARE="1")
        self.window = ""

    def focus(self, window: str) -> None:
        """There is no window manager to hand out the focus."""
        self.window = window
        output_of("xdotool", "windowmap", "--sync", window, "windowfocus", "--sync", window)

    def key(self, key: str, down: bool) -> None:
        output_of("xdotool", "keydown" if down else "keyup", "--delay", "0", key)

    def wheel(self, way: str) -> None:
        output_of("xdotool", "mousemove", "--window", self.window, "99", "99", "click", WHEEL_BUTTONS[way])

    def screenshot(self, path: str) -> None:
        from PIL import ImageGrab

        geometry = output_of("xdotool", "getwindowgeometry", "--shell", self.window)
        shape = dict(line.split("=") for line in geometry.split())
        x, y, width, height = (int(shape[name]) for name in ("X", "Y", "WIDTH", "HEIGHT"))
        ImageGrab.grab((x, y, x + width, y + height), xdisplay=os.environ["DISPLAY"]).save(path)


class Sway:
    def __init__(self, session: Session, width: int, height: int, held_file: Path | None) -> None:
        self.session = session
        runtime = session.new_folder("/tmp")  # where any user can reach it
        (runtime / "config").write_text(SWAY_CONFIG.format(width=width, height=height))
        (runtime / "config").chmod(0o644)
        user = {}
        if os.getuid() == 0:  # sway refuses to run as root, though its clients may
            nobody = pwd.getpwnam("nobody")
            os.chown(runtime, nobody.pw_uid, nobody.pw_gid)
            user = {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}
        variables = {"WLR_BACKENDS": "headless", "WLR_LIBINPUT_NO_DEVICES": "1", "WLR_RENDERER": "pixman"}
        variables.update(PATH=os.defpath, HOME=str(runtime), XDG_RUNTIME_DIR=str(runtime))
        sway = session.start(["sway", "-c", runtime / "config"], env=variables, cwd=runtime, **user)

        def sockets() -> list[Path]:
            found = [*runtime.glob("wayland-?"), *runtime.glob("sway-ipc.*.sock")]
            return found if len(found) == 2 else []

        wait_for(lambda: sockets() or sway.poll() is not None, START_TIMEOUT)
        if not sockets():
            raise session.did_not_start("sway")
        display, self.control = sockets()
        # The seat must have a keyboard before the terminal starts.
        self.keyboard = wayland.Keyboard(display, held_file)
        os.environ.update(WAYLAND_DISPLAY=str(display), XDG_RUNTIME_DIR=str(session.folder))
        os.environ.update(GDK_BACKEND="wayland", NO_AT_BRIDGE="1", GIO_USE_VFS="local")

    def focused_window(self) -> dict[str, int] | None:
        nodes = [json.loads(output_of("swaymsg", "-s", str(self.control), "-t", "get_tree"))]
        for node in nodes:
            if node["focused"] and "pid" in node:
                return node["rect"]
            nodes += node["nodes"] + node["floating_nodes"]
        return None

    def focus(self, _window: str) -> None:
        """sway gives the focus to a window once it is shown."""
        if not wait_for(self.focused_window, START_TIMEOUT):
            raise self.session.did_not_start("the window")

    def key(self, key: str, down: bool) -> None:
        self.keyboard.set(key, down)

    def wheel(self, _way: str) -> None:
        raise Failure("there is no wheel under Wayland")

    def screenshot(self, path: str) -> None:
        if not (window := self.focused_window()):
            raise Failure("the window has gone")
        output_of("grim", "-g", "{x},{y} {width}x{height}".format(**window), path)
