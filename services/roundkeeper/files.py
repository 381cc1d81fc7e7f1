"""Writes a file whole or not at all."""

import os
from pathlib import Path
from tempfile import TemporaryDirectory


def write_whole(path: Path, data: bytes, *, private: bool = False) -> None:
    """If this fails, the file is as it was. A `private` one can be read by its owner alone."""
    if path.exists() and not path.is_file():
        path.write_bytes(data)  # A pipe or a device must not be replaced.
        return
    target = Path(os.path.realpath(path))
    with TemporaryDirectory(dir=target.parent) as folder:
        draft = Path(folder, target.name)
        draft.touch(0o600 if private else 0o666)
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
