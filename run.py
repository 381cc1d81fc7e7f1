"""Sets Roundkeeper up in `.venv` with its pinned dependencies, then runs it or its tests.

python run.py serve      or any other `roundkeeper` command
python run.py test       followed by any pytest arguments
"""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def install(extras: str) -> None:
    """Does nothing if the same pins are already installed."""
    pins = b"".join((ROOT / name).read_bytes() for name in ("requirements.lock", "pyproject.toml"))
    digest = hashlib.sha256(pins + bytes(ROOT)).hexdigest()
    stamp = VENV / f"installed{extras}"
    if stamp.exists() and stamp.read_text() == digest:
        return
    print("Installing Roundkeeper in .venv (once only)...", file=sys.stderr)
    if not PYTHON.exists():
        venv.create(VENV, with_pip=True)
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.call([*pip, "-c", "requirements.lock", "-e", f".{extras}"], cwd=ROOT):
        sys.exit("The installation failed: see pip's message above.")
    stamp.write_text(digest)


def main(arguments: list[str]) -> None:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Roundkeeper needs Python 3.11 or later.")
    if arguments[:1] == ["test"]:
        install("[test,lint,discord]")
        os.chdir(ROOT)
        workers = min(8, (os.cpu_count() or 1) + 1)  # one more, since many tests wait on a process
        command = [str(PYTHON), "-m", "pytest", f"-n{workers}", "--dist=worksteal", *arguments[1:]]
    else:
        install("[discord]" if arguments[:1] == ["discord"] else "")
        command = [str(PYTHON), "-m", "roundkeeper", *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)
    try:  # On Windows, exec would hand the console back at once.
        sys.exit(subprocess.call(command))
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main(sys.argv[1:])
