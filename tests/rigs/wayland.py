"""A keyboard for a wlroots compositor, through its virtual-keyboard protocol.

wtype lets go of its keys when it exits, so it cannot hold one while a test waits for something.
"""

import os
import socket
import struct
import time
from collections.abc import Iterator
from pathlib import Path

KEYMAP = b"""xkb_keymap {
    xkb_keycodes { include "evdev" };
    xkb_types { include "complete" };
    xkb_compat { include "complete" };
    xkb_symbols { include "pc+us" };
};\0"""
ROWS = {16: "qwertyuiop", 30: "asdfghjkl", 44: "zxcvbnm"}
CODES = {  # X keysym: evdev code
    **{letter: first + index for first, row in ROWS.items() for index, letter in enumerate(row)},
    **{"Escape": 1, "BackSpace": 14, "Tab": 15, "Return": 28, "Control_L": 29, "Shift_L": 42},
    **{"period": 52, "slash": 53, "space": 57, "Up": 103, "Left": 105, "Right": 106, "Down": 108},
}
MODIFIERS = {42: 1, 29: 4}  # evdev code: mask
X_KEYCODE_OFFSET = 8

# The objects, in the order that they are made.
DISPLAY, REGISTRY, LISTED, SEAT, MANAGER, KEYBOARD, READY = range(1, 8)


def evdev_code(key: str) -> int:
    if key.isdecimal():
        return int(key) - X_KEYCODE_OFFSET
    if key not in CODES:
        raise ValueError(f"no key is called {key!r} under Wayland")
    return CODES[key]


def words(*values: int) -> bytes:
    return struct.pack(f"{len(values)}I", *values)


class Keyboard:
    """It lists the codes of the keys that are down in `held_file`, for virtual-keyboard."""

    def __init__(self, display: Path, held_file: Path | None) -> None:
        self.held: set[int] = set()
        self.held_file = held_file
        self.socket = socket.socket(socket.AF_UNIX)
        self.socket.connect(str(display))
        self.send(DISPLAY, 1, words(REGISTRY))
        names = {body[8:].split(b"\0")[0]: body[:4] for body in self.sync(LISTED)}
        for interface, new in (b"wl_seat", SEAT), (b"zwp_virtual_keyboard_manager_v1", MANAGER):
            padded = interface.ljust(len(interface) // 4 * 4 + 4, b"\0")
            self.send(REGISTRY, 0, names[interface] + words(len(interface) + 1) + padded + words(1, new))
        self.send(MANAGER, 0, words(SEAT, KEYBOARD))
        with open(os.memfd_create("keymap"), "wb", buffering=0) as keymap:
            keymap.write(KEYMAP)
            self.send(KEYBOARD, 0, words(1, len(KEYMAP)), keymap.fileno())
        list(self.sync(READY))
        self.list_held()

    def send(self, target: int, opcode: int, body: bytes, *files: int) -> None:
        message = words(target, (8 + len(body)) << 16 | opcode) + body
        if files:
            socket.send_fds(self.socket, [message], files)
        else:
            self.socket.sendall(message)

    def sync(self, callback: int) -> Iterator[bytes]:
        """Wait until the compositor has read all so far, yielding what the registry says meanwhile."""
        self.send(DISPLAY, 0, words(callback))
        while len(header := self.socket.recv(8, socket.MSG_WAITALL)) == 8:
            sender, size_and_opcode = struct.unpack("2I", header)
            body = self.socket.recv((size_and_opcode >> 16) - 8, socket.MSG_WAITALL)
            if sender == callback:
                return
            if sender == REGISTRY:
                yield body
        raise OSError("the compositor hung up")

    def list_held(self) -> None:
        if self.held_file:
            draft = self.held_file.with_suffix(".new")
            draft.write_text(" ".join(map(str, self.held)))
            draft.replace(self.held_file)

    def set(self, key: str, down: bool) -> None:
        code = evdev_code(key)
        self.held = self.held | {code} if down else self.held - {code}
        self.list_held()  # first, as the kernel knows of a key before the compositor does
        self.send(KEYBOARD, 1, words(time.monotonic_ns() // 1_000_000 % 2**32, code, down))
        if code in MODIFIERS:
            self.send(KEYBOARD, 2, words(sum(MODIFIERS.get(held, 0) for held in self.held), 0, 0, 0))
