"""The makes of pad that virtual-pads can plug in."""

from collections.abc import Iterable
from typing import NamedTuple

# A wired Xbox 360 pad, as the kernel's xpad driver presents it.
BUTTONS = {
    "south": 0x130,
    "east": 0x131,
    "west": 0x133,
    "north": 0x134,  # xpad sends BTN_X and BTN_Y, by label
    "lb": 0x136,
    "rb": 0x137,
    "select": 0x13A,
    "start": 0x13B,
    "mode": 0x13C,
    "lthumb": 0x13D,
    "rthumb": 0x13E,
}
STICKS = {"left": (0x00, 0x01), "right": (0x03, 0x04)}
TRIGGERS = {"left": 0x02, "right": 0x05}
HAT = (0x10, 0x11)


class Axis(NamedTuple):
    rest: int
    minimum: int
    maximum: int
    fuzz: int = 0
    flat: int = 0


class Kind(NamedTuple):
    name: str
    identity: tuple[int, int, int, int]  # bus, vendor, product, version
    buttons: Iterable[int]
    axes: dict[int, Axis]
    rumbles: bool = False


BYTE, PEDAL, WIDE = Axis(127, 0, 255), Axis(0, 0, 255), Axis(0, -32767, 32767)
HAT_AXES = dict.fromkeys(HAT, Axis(0, -1, 1))
# The lists of buttons and axes are rebuilt from public reports, not read from hardware.
KINDS = {
    "xbox": Kind(
        "Microsoft X-Box 360 pad",
        (3, 0x045E, 0x028E, 0x0114),
        BUTTONS.values(),
        {**dict.fromkeys((0, 1, 3, 4), Axis(0, -32768, 32767, 16, 128)), 2: PEDAL, 5: PEDAL, **HAT_AXES},
        rumbles=True,
    ),
    "arcade": Kind(
        "Generic USB Joystick",
        (3, 0x0079, 0x0006, 0x0110),
        range(0x120, 0x12C),
        {**dict.fromkeys((0, 1, 2, 5), BYTE), **HAT_AXES},
    ),
    "two-button": Kind("Retro Stick", (3, 0x1209, 0x0001, 0x0100), (0x120, 0x121), {0: BYTE, 1: BYTE}),
    "snes": Kind("USB gamepad", (3, 0x081F, 0xE401, 0x0110), range(0x120, 0x12A), {0: BYTE, 1: BYTE}),
    "lights": Kind(
        "LED Controller", (3, 0x26CE, 0x01A2, 0x0110), range(0x120, 0x126), dict.fromkeys(range(11), PEDAL)
    ),
    "switch-pro": Kind(
        "Nintendo Switch Pro Controller",
        (5, 0x057E, 0x2009, 0x8001),
        (0x130, 0x131, *range(0x133, 0x13F)),
        {**dict.fromkeys((0, 1, 3, 4), WIDE), **HAT_AXES},
    ),
    "joy-con-left": Kind(
        "Joy-Con (L)",
        (5, 0x057E, 0x2006, 0x8001),
        (*range(0x135, 0x13B), 0x13D, *range(0x220, 0x224)),
        {0: WIDE, 1: WIDE},
    ),
    "joy-con-right": Kind(
        "Joy-Con (R)",
        (5, 0x057E, 0x2007, 0x8001),
        (0x130, 0x131, 0x133, 0x134, *range(0x136, 0x13A), 0x13B, 0x13C, 0x13E),
        {3: WIDE, 4: WIDE},
    ),
    "dualsense": Kind(
        "DualSense Wireless Controller",
        (3, 0x054C, 0x0CE6, 0x8111),
        (0x130, 0x131, 0x133, 0x134, *range(0x136, 0x13F)),
        {**dict.fromkeys((0, 1, 3, 4), BYTE), 2: PEDAL, 5: PEDAL, **HAT_AXES},
    ),
}
