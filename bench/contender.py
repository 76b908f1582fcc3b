"""A process of measure.py, seen from outside."""

import contextlib
import functools
import json
import os
import signal
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from cases import Group

MEASURE = Path(__file__).with_name("measure.py")
DRIVER_CACHE_VARIABLES = ("XDG_CACHE_HOME", "MESA_SHADER_CACHE_DIR", "__GL_SHADER_DISK_CACHE_PATH")


class Failure(Exception):
    """The process has ended, or is of no more use."""


@functools.cache
def print_once(text: str) -> None:
    """Dawn prints the same warnings in every process."""
    print(text, end="", file=sys.stderr)


def environment(group: Group, cache: Path) -> dict[str, str]:
    """Drivers keep their disk caches on, as they are for users, but find in them only what this group put there."""
    cache.mkdir(exist_ok=True)
    variables = os.environ | dict.fromkeys(DRIVER_CACHE_VARIABLES, str(cache))
    variables.pop("DAYBREAK_CACHE_DIR", None)
    return variables | {"DAYBREAK_CACHE_DIR": str(cache / "daybreak")} if group.cached else variables


class Contender:
    def __init__(self, variables: dict[str, str], timeout: int) -> None:
        self.log = tempfile.TemporaryFile()  # noqa: SIM115 (`reap` closes it)
        self.process = subprocess.Popen(
            (sys.executable, MEASURE, str(timeout)),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self.log,
            env=variables,
            text=True,
        )

    def ask(self, method: str, *arguments: object) -> None:
        """Starts a method of measure.Benchmark. If the process has ended, `answer` says so."""
        self.printed_before = os.fstat(self.log.fileno()).st_size
        with contextlib.suppress(BrokenPipeError):
            print(json.dumps([method, *arguments]), file=self.process.stdin, flush=True)

    def answer(self) -> Any:
        assert self.process.stdout
        if line := self.process.stdout.readline():
            return json.loads(line)
        status = self.process.wait()
        if status == -signal.SIGALRM:
            raise Failure("a step took longer than --timeout")
        ending = signal.strsignal(-status) if status < 0 else f"status {status}"
        last_line = self.printed(self.printed_before).strip().rpartition("\n")[2]
        raise Failure(f"{last_line} ({ending})".strip())

    def call(self, method: str, *arguments: object) -> Any:
        self.ask(method, *arguments)
        return self.answer()

    def printed(self, start: int = 0) -> str:
        self.log.seek(start)
        return self.log.read().decode(errors="replace")

    def dismiss(self) -> None:
        assert self.process.stdin
        with contextlib.suppress(BrokenPipeError):
            self.process.stdin.close()

    def reap(self) -> None:
        """Waits for the process to end, and passes on whatever else it printed."""
        self.dismiss()
        with self.process, self.log:
            self.process.wait()
            print_once(self.printed())
