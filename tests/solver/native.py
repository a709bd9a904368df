"""Any engine, built natively under ASan and UBSan. A report ends the process, and shows on stderr."""

import subprocess
from array import array
from contextlib import ExitStack

from builder.programs import find_c_compiler
from builder.solver import TESTING, engine_files, engine_flags
from patience.tools.engine import Engine
from tests.solver.asking import engine

FLAGS = ["-O1", "-ffp-contract=off", "-fsanitize=address,undefined", "-fno-sanitize-recover=all"]


class SanitizedEngine(Engine, ExitStack):
    """Builds each program in `folder` when it is first asked. Leaving the context ends them."""

    def __init__(self, folder):
        ExitStack.__init__(self)
        self._folder = folder
        self._processes = {}

    def ask(self, request):
        name, words = request
        if name not in self._processes:
            self._processes[name] = self._start(name)
        process = self._processes[name]
        process.stdin.write(array("I", [len(words), *words]))
        process.stdin.flush()
        header = process.stdout.read(4)
        assert header, "the native solver has died"
        return array("I", process.stdout.read(4 * array("I", header)[0])).tolist()

    def _start(self, name):
        program = self._folder / name
        if not program.exists():
            compiler = find_c_compiler()
            assert compiler, "no C compiler was found: install one, or set PATIENCE_CC"
            flags = [*FLAGS, *engine_flags(name, testing=True), "-DARENA_SANITIZED"]
            files = [*engine_files(name, testing=True), TESTING / "native_host.c"]
            subprocess.run([compiler, *flags, *files, "-lm", "-o", program], check=True)
        process = subprocess.Popen([program], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.callback(_check_exit, process)
        return self.enter_context(process)


class ComparingEngine(SanitizedEngine):
    """Requires the replies that the WebAssembly gives."""

    def ask(self, request):
        native, expected = super().ask(request), engine(request[1][0]).ask(request)
        native[2] = expected[2]  # The time taken.
        assert native == expected
        return native


def _check_exit(process):
    assert process.returncode == 0
