import hashlib
import json
import re
from pathlib import Path

import pytest

from patience.rules.errors import PatienceError
from patience.tools import site
from patience.tools.site import RECORD, site_files, write_site

FIRST, SECOND, THIRD = (f"https://example.org/{name}" for name in ("first", "second", "third"))
GAMES = ("dover", "lucas", "spider-1")
KEPT = re.compile(rf"[^/]+|({'|'.join(GAMES)}|spider|de)/index.html|v-\w+/(\w+\.(js|css)|previews/dover.png)")


@pytest.fixture(scope="module", autouse=True)
def small_site(tmp_path_factory):
    """A few of the site's 500 files are enough to be written and updated."""
    folder = tmp_path_factory.mktemp("small")
    for name, content in site_files().items():
        if KEPT.fullmatch(name):
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(site, "BUILT_SITE", folder)
        yield


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def written(folder):
    return {name: content for name, content in contents(folder).items() if name != RECORD}


def version(contact=None):
    (folder,) = {name.split("/")[0] for name in site_files(contact) if name.startswith("v-")}
    return folder


def link(path, target):
    try:
        path.symlink_to(target)
    except OSError:
        pytest.skip("this account may not make links")


def test_the_site_is_written_to_a_new_folder(tmp_path):
    write_site(tmp_path / "new" / "folder")
    assert written(tmp_path / "new" / "folder") == site_files()


def test_writing_again_changes_nothing(tmp_path):
    write_site(tmp_path, FIRST)
    write_site(tmp_path, SECOND)
    before = contents(tmp_path)
    write_site(tmp_path, SECOND)
    assert contents(tmp_path) == before


def test_an_update_keeps_only_the_version_that_it_replaces(tmp_path):
    for contact in (FIRST, SECOND, THIRD):
        write_site(tmp_path, contact)
    assert written(tmp_path) == site_files(SECOND) | site_files(THIRD)
    assert not (tmp_path / version(FIRST)).exists()


def test_other_files_survive_updates(tmp_path):
    (tmp_path / "CNAME").write_bytes(b"mine")
    write_site(tmp_path, FIRST)
    added, changed = (f"{version(FIRST)}/{name}" for name in ("notes.txt", "style.css"))
    for name in (added, changed):
        (tmp_path / name).write_bytes(b"mine")
    write_site(tmp_path, SECOND)
    write_site(tmp_path, THIRD)
    mine = dict.fromkeys(["CNAME", added, changed], b"mine")
    assert written(tmp_path) == site_files(SECOND) | site_files(THIRD) | mine


@pytest.mark.parametrize(
    "name", ["index.html", "sw.js", RECORD, "{version}", "{version}/main.js", "sw.js/file"]
)
@pytest.mark.parametrize("content", [b"mine", b"{}", b"[]", b"\xff"])
def test_a_file_in_the_way_stops_everything(tmp_path, name, content):
    name = name.format(version=version())
    (tmp_path / name).parent.mkdir(exist_ok=True)
    (tmp_path / name).write_bytes(content)
    with pytest.raises(PatienceError, match="is in the way"):
        write_site(tmp_path)
    assert contents(tmp_path) == {name: content}


def test_a_file_edited_since_is_not_overwritten(tmp_path):
    write_site(tmp_path)
    (tmp_path / "index.html").write_bytes(b"mine")
    before = contents(tmp_path)
    with pytest.raises(PatienceError, match=r"index\.html is in the way"):
        write_site(tmp_path, FIRST)
    assert contents(tmp_path) == before


@pytest.mark.parametrize("name", ["index.html", RECORD, "{version}"])
def test_links_are_not_followed(tmp_path, name):
    folder, elsewhere = tmp_path / "site", tmp_path / "elsewhere"
    folder.mkdir()
    elsewhere.mkdir()
    link(folder / name.format(version=version()), elsewhere if name == "{version}" else elsewhere / "file")
    with pytest.raises(PatienceError, match="is in the way"):
        write_site(folder)
    assert contents(tmp_path) == {}


def test_a_record_cannot_reach_outside_its_folder(tmp_path):
    folder, outside = tmp_path / "site", tmp_path / "outside"
    outside.write_bytes(b"mine")
    write_site(folder)
    record = json.loads((folder / RECORD).read_bytes())
    for entries in record.values():
        entries += [[name, hashlib.sha256(b"mine").hexdigest()] for name in ("../outside", str(outside))]
    (folder / RECORD).write_text(json.dumps(record))
    write_site(folder, FIRST)
    assert outside.read_bytes() == b"mine"


@pytest.mark.parametrize("failing", ["main.js", "index.html", "sw.js"])
def test_an_update_cut_short_leaves_a_whole_site_and_can_be_run_again(tmp_path, monkeypatch, failing):
    write_site(tmp_path, FIRST)
    replace = Path.replace

    def replace_or_fail(draft, target):
        if target.name == failing:
            raise OSError(28, "No space left on device")
        return replace(draft, target)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", replace_or_fail)
        with pytest.raises(PatienceError, match="No space left"):
            write_site(tmp_path, SECOND)
    left = written(tmp_path)
    named = site_files(FIRST if version(FIRST).encode() in left["index.html"] else SECOND)
    assert named.keys() <= left.keys()
    write_site(tmp_path, SECOND)
    assert written(tmp_path) == site_files(FIRST) | site_files(SECOND)


def test_a_file_is_no_folder(tmp_path):
    (tmp_path / "file").write_bytes(b"mine")
    with pytest.raises(PatienceError, match="is not a folder"):
        write_site(tmp_path / "file")


def test_the_contact_is_escaped_and_makes_a_new_version():
    contact = 'mailto:cards@example.org?subject="<b>"&body=x'
    files = site_files(contact)
    escaped = b"mailto:cards@example.org?subject=&quot;&lt;b&gt;&quot;&amp;body=x"
    assert b'<meta name="contact" content="' + escaped + b'"' in files["index.html"]
    assert version(contact).encode() in files["sw.js"]
    assert not any(version().encode() in content for content in files.values())


@pytest.mark.parametrize(
    "contact", ["", "example.org", "javascript:x", "https://", "https://a b", "http://\udc80"]
)
def test_a_contact_that_is_no_link_is_refused(tmp_path, contact):
    with pytest.raises(PatienceError, match="The contact must be"):
        write_site(tmp_path, contact)
    assert contents(tmp_path) == {}


@pytest.mark.parametrize("ending", ["", "/", "/index.html"])
def test_the_base_address_gives_canonical_links_and_a_sitemap(tmp_path, ending):
    write_site(tmp_path, url="https://example.org/a&b" + ending)
    page, base = (tmp_path / "dover/index.html").read_text("utf-8"), "https://example.org/a&amp;b/"
    assert f'<link rel="canonical" href="{base}dover/">' in page
    assert (tmp_path / re.search(f'og:image" content="{base}(.*?)"', page)[1]).is_file()
    listed = re.findall("<loc>(.*?)</loc>", (tmp_path / "sitemap.xml").read_text())
    assert {base, *(f"{base}{name}/" for name in GAMES)} <= set(listed)
    assert base + "spider/" not in listed
    assert f'rel="canonical" href="{base}spider-1/"' in (tmp_path / "spider/index.html").read_text("utf-8")
    write_site(tmp_path)
    assert not (tmp_path / "sitemap.xml").exists()


def test_the_title_and_the_home_link_are_text_on_every_page():
    files = site_files(title='A "<b>" \\1', home="/?a&b")
    name = "A &quot;&lt;b&gt;&quot; \\1"
    assert f"<title>Dover · Solitaire · {name}</title>" in files["dover/index.html"].decode()
    assert f"data-site-name>{name}<" in files["index.html"].decode()
    assert b'<a data-home href="/?a&amp;b"' in files["lucas/index.html"]
    assert json.loads(files["manifest.json"])["name"] == 'A "<b>" \\1'


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("url", "example.org"),
        ("url", "https://a/?b"),
        ("url", "https://[a"),
        ("title", " "),
        ("home", "javascript:x"),
    ],
)
def test_other_faulty_details_are_refused(tmp_path, name, value):
    with pytest.raises(PatienceError, match=f"The {name} must be"):
        write_site(tmp_path, **{name: value})
    assert contents(tmp_path) == {}
