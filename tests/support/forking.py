"""`tablee` in a process of its own, forked from one that has done most of a start."""

import multiprocessing
import os
import subprocess
import sys

from tests.support import deals

_context = multiprocessing.get_context("forkserver")
_context.set_forkserver_preload(["tests.support.warm"])


class Forked:
    """What the tests use of a `subprocess.Popen`."""

    def __init__(self, args, *, cwd, env, log):
        self.args = args
        self._process = _context.Process(target=_run, args=(args, cwd, env, log))
        self._process.start()
        self.pid = self._process.pid
        self.terminate, self.kill = self._process.terminate, self._process.kill

    def poll(self):
        return self._process.exitcode

    def wait(self, timeout=None):
        self._process.join(timeout)
        if self.poll() is None:
            raise subprocess.TimeoutExpired(self.args, timeout)
        return self.poll()


def _run(args, cwd, env, log):
    from app.cli import main

    os.setsid()
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(env)
    output = os.open(log, os.O_WRONLY | os.O_APPEND)
    for stream in (sys.stdout, sys.stderr):
        os.dup2(output, stream.fileno())
        stream.reconfigure(line_buffering=True)
    sys.argv = ["tablee", *args[args.index("serve") :]]
    if deals.DEAL_FILE in env:
        deals.follow_the_seed()
    main()
