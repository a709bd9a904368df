"""Assembles the static site.

All but three files lie in a folder named by the site's version, so that no cache can mix two versions.
"""

import base64
import hashlib
import shutil
from pathlib import Path

from builder.art import write_art
from builder.bundles import bundle_module, bundle_script, bundle_style
from builder.bytecode import write_bundles
from builder.fingerprints import files_under, fingerprint, refresh
from builder.index import in_words, manifest, pointed_at, template
from builder.languages import write_languages
from builder.modules import SHARED_LAYERS, families
from builder.paths import MICROPYTHON, PACKAGE, PAGE, ROOT, SITE
from builder.solver import MODULES

INPUTS = [
    PAGE,
    *(PACKAGE / layer for layer in SHARED_LAYERS),
    MODULES,
    ROOT / "builder",
    ROOT / "package-lock.json",
    ROOT / "pyproject.toml",
]


def write_assets(assets: Path) -> None:
    assets.mkdir(parents=True)
    bundle_module(PAGE / "main.js", assets / "main.js", FAMILIES=list(families().items()))
    bundle_script(PAGE / "worker.js", assets / "worker.js")
    bundle_script(PAGE / "file-worker.js", assets / "file-worker.js")
    bundle_script(PAGE / "boot.js", assets / "boot.js")
    bundle_style(PAGE / "style.css", assets / "style.css")
    write_bundles(assets / "python")
    shutil.copyfile(PAGE / "licences.txt", assets / "licences.txt")
    shutil.copyfile(MICROPYTHON / "micropython.wasm", assets / "micropython.wasm")
    shutil.copytree(MODULES, assets / "solver")
    write_languages(assets / "locales")
    write_art(assets)


def integrity(file: Path) -> str:
    """Empty for HTML, which some hosts rewrite as they serve it."""
    if file.suffix == ".html":
        return ""
    return "sha256-" + base64.b64encode(hashlib.sha256(file.read_bytes()).digest()).decode()


def assemble(site: Path) -> None:
    assets = site / "assets"
    write_assets(assets)
    assets = assets.rename(site / f"v-{fingerprint(assets, PAGE, ROOT / 'builder')[:12]}")

    (site / "index.html").write_bytes(pointed_at(assets, in_words(template(), "en")).encode())
    (site / "manifest.json").write_bytes(manifest(assets, "en").encode())
    files = {file.relative_to(assets).as_posix(): integrity(file) for file in files_under(assets)}
    bundle_script(PAGE / "sw.js", site / "sw.js", VERSION=assets.name, ASSETS=files)


def replace_site() -> None:
    """A build that fails leaves the last good site in place."""
    draft = ROOT / "build" / "site"
    shutil.rmtree(draft, ignore_errors=True)
    assemble(draft)
    shutil.rmtree(SITE, ignore_errors=True)
    shutil.move(draft, SITE)


def build_site() -> None:
    refresh(SITE, INPUTS, replace_site)
