"""Runs every case on CPython and on MicroPython, and requires the same results.

A case is a generator named `case_...` in any module of `cases/`. It may assert what it likes, and it yields
values that JSON can hold. It should yield often: MicroPython collects garbage only between steps.
"""

import importlib
import json
from pathlib import Path

import pytest

from harness.interpreter import MicroPython, MicroPythonError

MODULES = [f"tests.conformance.cases.{path.stem}" for path in Path(__file__).parent.glob("cases/*.py")]
CASES = [
    pytest.param(module, name, id=module.rpartition(".")[2] + "." + name.removeprefix("case_"))
    for module in sorted(MODULES)
    for name in vars(importlib.import_module(module))
    if name.startswith("case_")
]


@pytest.fixture(scope="module")
def micropython():
    interpreter = MicroPython()
    yield interpreter
    interpreter.close()


@pytest.mark.parametrize(("module", "case"), CASES)
def test_both_interpreters_agree(micropython, module, case):
    on_cpython = [json.loads(json.dumps(value)) for value in getattr(importlib.import_module(module), case)()]
    assert on_cpython, "A case yields at least one value"
    assert [value for value, _ in micropython.steps(module, case + "()")] == on_cpython


def test_it_really_is_micropython_and_its_failures_show(micropython):
    assert micropython.timed("__import__('sys').implementation.name")[0] == "micropython"
    with pytest.raises(MicroPythonError, match="AssertionError: wrong"):
        micropython.run("assert False, 'wrong'")
