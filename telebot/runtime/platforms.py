"""Recognises the hosting platforms that wipe their disk at each deploy, and the volumes that they keep."""

import os
import re
from pathlib import Path

MOUNTS = Path("/proc/self/mountinfo")

_SIGNS = {
    "DYNO": "Heroku",
    "K_SERVICE": "Cloud Run",
    "RENDER": "Render",
    "RAILWAY_PROJECT_ID": "Railway",
    "FLY_APP_NAME": "Fly",
    "KOYEB_APP_NAME": "Koyeb",
}
_WITHOUT_VOLUMES = ("Heroku", "Cloud Run")
_FLEETING = ("overlay", "tmpfs", "ramfs")
_NAMELESS_VOLUME = re.compile(r"/[0-9a-f]{64}(/|$)")  # Docker makes a new one for each container.


def platform_that_wipes(folder: Path) -> str | None:
    """The name of the platform that we are on, if it will lose what is in that folder."""
    platform = next((name for sign, name in _SIGNS.items() if os.environ.get(sign)), None)
    if platform is None or platform in _WITHOUT_VOLUMES:
        return platform
    if platform == "Railway":
        volume = os.environ.get("RAILWAY_VOLUME_MOUNT_PATH")
        return None if volume and folder.is_relative_to(Path(volume).resolve()) else platform
    return None if _is_on_a_volume(folder) else platform


def _is_on_a_volume(folder: Path) -> bool:
    try:
        mounts = MOUNTS.read_text(errors="surrogateescape").splitlines()
    except OSError:
        return False
    is_kept = {}  # by mount point, of which the last mount hides the others
    for mount in mounts:
        source, point = mount.split(" ")[3:5]
        kind = mount.partition(" - ")[2].split(" ")[0]
        is_fleeting = point == "/" or kind in _FLEETING or _NAMELESS_VOLUME.search(source)
        is_kept[Path(point.replace(r"\040", " "))] = not is_fleeting
    return next((is_kept[place] for place in (folder, *folder.parents) if place in is_kept), False)
