"""`rummy-tutor web`, without npm, pip or Node. tests/browser has the real site."""

import ast
import gettext
import io
import json
import re
import socket
import subprocess
import sys
import tomllib
from pathlib import Path
from types import SimpleNamespace
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

import pygame
import pytest
import segno
from click.testing import CliRunner
from packaging.requirements import Requirement

from tutor import folders
from tutor.cli.main import main
from tutor.cli.web import app_files, build, folder, page, serve, tools
from tutor.cli.web.licences import licences_html
from tutor.cli.web.runtime import UNUSED_STDLIB, Runtime
from tutor.lessons import library
from tutor.words import language

RUNTIME = Runtime({"wasm.bin": b"wasm"}, {}, b"licences")
APP = {"boot.js": b"// one", "app.bin": b"app"}


@pytest.fixture
def run(tmp_path):
    def invoke(*arguments):
        arguments = ["web", *arguments, "--data-dir", tmp_path / "data"]
        return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)

    return invoke


@pytest.fixture
def app(monkeypatch):
    """The app's files, for a test to change. The parts that need the network are small stand-ins."""
    files = dict(APP)
    monkeypatch.setattr(build, "runtime", lambda: RUNTIME)
    monkeypatch.setattr(build, "app_files", lambda: files)
    monkeypatch.setattr(page, "icons", dict)
    return files


def test_a_rebuild_replaces_the_site_and_keeps_the_users_files(run, app, tmp_path):
    out = tmp_path / "site"
    assert run("--out", out).exit_code == 0
    (old,) = out.glob("app-*")
    (out / "CNAME").write_text("mine")
    app["boot.js"] = b"// two"
    assert run("--out", out).exit_code == 0
    (new,) = out.glob("app-*")
    assert new != old
    assert f'src="{new.name}/boot.js"' in (out / "index.html").read_text("utf-8")
    assert (out / "CNAME").read_text("utf-8") == "mine"


def test_the_same_sources_give_the_same_site(run, app, tmp_path):
    run("--out", tmp_path / "a")
    run("--out", tmp_path / "b", "--lang", "nb")
    assert tools.read_folder(tmp_path / "a") == tools.read_folder(tmp_path / "b") != {}


@pytest.mark.parametrize(
    "listing",
    [
        None,
        "{",
        "[]",
        '{"version": 2, "files": []}',
        '{"version": 1, "files": ["../mine.txt"]}',
    ],
)
def test_a_folder_that_is_not_a_site_of_ours_is_left_alone(run, app, tmp_path, listing):
    home = tmp_path / "home"
    (home / "site").mkdir(parents=True)
    (home / "mine.txt").write_text("mine")
    (home / "site" / "index.html").write_text("mine")
    if listing:
        (home / "site" / folder.LISTING).write_text(listing, "utf-8")
    before = tools.read_folder(home)
    result = run("--out", home / "site")
    assert result.exit_code == 1
    assert "has other files in it" in result.output
    assert tools.read_folder(home) == before


def test_a_users_file_is_kept_when_the_site_gains_one_of_that_name(run, app, tmp_path, monkeypatch):
    out = tmp_path / "site"
    run("--out", out)
    (out / "icon.png").write_text("mine")
    monkeypatch.setattr(page, "icons", lambda: {"icon.png": b"ours"})
    assert "icon.png is not part of the site" in run("--out", out).output
    assert (out / "icon.png").read_text("utf-8") == "mine"


def test_an_empty_git_checkout_will_do(run, app, tmp_path):
    (tmp_path / "site" / ".git").mkdir(parents=True)
    assert run("--out", tmp_path / "site").exit_code == 0


def test_the_page_names_only_its_own_files_and_the_service_worker_keeps_them_all():
    files = build.site_files(RUNTIME, APP)
    named = set(re.findall(r'(?:href|src)="([^"#]+)"', files["index.html"].decode()))
    assert {"licences.html", "en.webmanifest"} <= named <= set(files)
    kept = re.search(r"JSON.parse\('(.*)'\)", files.pop("service-worker.js").decode())[1]
    assert set(json.loads(kept)) == set(files)


def test_the_home_screen_gets_a_name_in_each_language_and_icons_of_the_stated_size():
    icons, manifests = page.icons(), page.manifests()
    assert json.loads(manifests["en.webmanifest"])["name"] == "Rummy Tutor"
    manifest = json.loads(manifests["nb.webmanifest"])
    assert manifest["name"] == "Rummyskolen"
    for icon in manifest["icons"]:
        picture = pygame.image.load(io.BytesIO(icons[icon["src"]]))
        assert "{}x{}".format(*picture.get_size()) == icon["sizes"]
        assert (picture.get_at((0, 0)).a == 255) == (icon["purpose"] == "maskable")
    filled = pygame.image.load(io.BytesIO(icons["apple-touch-icon.png"]))
    assert filled.get_at((0, 0)) == filled.get_at((12, 90))


def test_the_package_has_its_translations_ready_and_imports_nothing_that_is_left_out():
    files = app_files.package()
    norwegian = gettext.GNUTranslations(io.BytesIO(files["tutor/bundled/locale/nb/LC_MESSAGES/tutor.mo"]))
    assert norwegian.gettext("Rummy Tutor") == "Rummyskolen"
    lines = re.findall(rb"^ *((?:from [\w.]+ )?import [\w.]+)", b"\n".join(files.values()), re.MULTILINE)
    nodes = ast.parse(b"\n".join(set(lines))).body
    modules = {(getattr(node, "module", None) or node.names[0].name).replace(".", "/") for node in nodes}
    assert "sqlite3" in modules
    assert not [
        name for name in modules if UNUSED_STDLIB.match(f"{name}.py") or UNUSED_STDLIB.match(f"{name}/")
    ]
    assert not [name for name in modules if name.startswith(("tutor/cli", "tutor/platform/desktop", "click"))]


FIRST_SCREEN = """
import json, sys
import tutor.ui.home.first_screen, tutor.ui.home.welcome, tutor.ui.recovery
from tutor.lessons import library
from tutor.words import language
language.use("nb")
heads = [[entry.title(), str(entry.picture)] for entry in library.built_in_entries()]
print(json.dumps([heads, sorted({"yaml", "pydantic", "babel"} & set(sys.modules))]))
"""


def test_the_sites_first_screen_knows_every_lesson_without_yaml_pydantic_or_babel(tmp_path):
    folder.write_site(tmp_path / "site", app_files.package())
    done = subprocess.run([sys.executable, "-Bc", FIRST_SCREEN], cwd=tmp_path / "site", capture_output=True)
    language.use("nb")
    heads = [[entry.title(), str(entry.picture)] for entry in library.built_in_entries()]
    assert json.loads(done.stdout) == [heads, []]


def test_all_that_is_fetched_has_a_hash_and_no_address():
    packages = json.loads((folders.WEB / "package-lock.json").read_bytes())["packages"]
    assert all("integrity" in each and "resolved" not in each for name, each in packages.items() if name)
    pins = dict(
        re.findall(r"^(\S+)==(\S+) --hash=", (folders.WEB / "requirements.txt").read_text("utf-8"), re.M)
    )
    project = tomllib.loads((folders.WEB.parent / "pyproject.toml").read_text("utf-8"))["project"]
    shared = [each for each in map(Requirement, project["dependencies"]) if each.name in pins]
    assert {each.name for each in shared} == {"babel", "htpy", "platformdirs", "pydantic", "pyyaml", "segno"}
    assert all(pins[each.name] in each.specifier for each in shared)


def test_the_licences_are_those_of_the_wheels_and_of_what_is_built_into_them(tmp_path, monkeypatch):
    monkeypatch.setattr("tutor.cli.web.licences._IN_PYODIDE", ())
    (tmp_path / "MIT.json").write_text('{"licenseText": "Permission is granted"}')
    crate = {"name": "ahash", "version": "1", "scope": "required", "licenses": [{"expression": "MIT"}]}
    wheel = {
        "core.dist-info/licenses/LICENSE": b"Copyright <Somebody>",
        "core.dist-info/sboms/core.cyclonedx.json": json.dumps({"components": [crate]}).encode(),
    }
    text = licences_html({"core 1.0": wheel}, tmp_path).decode()
    for wanted in ("Copyright &lt;Somebody&gt;", "ahash 1", "Permission is granted", "SIL Open Font License"):
        assert wanted in text


@pytest.mark.parametrize(
    ("arguments", "said"),
    [([], "Use --serve"), (["--home-network"], "need --serve"), (["--serve", "--port", 0], "--port")],
)
def test_a_wrong_command_line_is_explained(run, arguments, said):
    result = run(*arguments)
    assert result.exit_code == 2
    assert said in result.output


def test_without_node_it_says_so_and_writes_nothing(run, tmp_path, monkeypatch):
    monkeypatch.setattr(tools, "cache_folder", lambda: tmp_path / "cache")
    monkeypatch.setenv("PATH", "")
    result = run("--out", tmp_path / "site")
    assert result.exit_code == 1
    assert "This needs npm, which comes with Node.js" in result.output
    assert not (tmp_path / "site").exists()
    assert not list((tmp_path / "cache").iterdir())


def test_without_the_extra_it_says_what_to_install(run, monkeypatch):
    monkeypatch.setitem(sys.modules, "waitress", None)
    command = f'"{sys.executable}" -m pip install waitress'
    assert run("--serve").output == f"Error: This needs waitress. Run: {command}\n"


def connected(monkeypatch, *addresses):
    ips = [SimpleNamespace(ip=address, is_IPv4=isinstance(address, str)) for address in addresses]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: [SimpleNamespace(ips=ips)])


@pytest.fixture
def listened(monkeypatch):
    """The addresses that the server is told to listen on. It opens none."""
    addresses = []

    def create_server(site, listen, threads):
        addresses.extend(listen.split())
        return SimpleNamespace(run=lambda: None)

    monkeypatch.setattr(serve, "create_server", create_server)
    connected(monkeypatch, "127.0.0.1", ("::1", 0, 0), "203.0.113.9", "172.17.0.1", "192.168.1.20")
    return addresses


def test_only_this_computer_is_served_unless_the_home_network_is_asked_for(run, app, listened):
    assert "█" not in run("--serve").output
    assert listened == ["127.0.0.1:8642"]


def test_the_home_network_gets_a_qr_code_and_a_public_address_is_never_served(run, app, listened):
    output = run("--serve", "--home-network").output
    assert listened == ["127.0.0.1:8642", "192.168.1.20:8642", "172.17.0.1:8642"]
    lines = [line for line in output.splitlines() if set(line) <= set(" ▀▄█")]
    shown = [[int(block in dark) for block in line] for line in lines for dark in ("▀█", "▄█")]
    code = segno.make_qr("http://192.168.1.20:8642/").matrix
    assert [row[3:-3] for row in shown[3:-4]] == [list(row) for row in code]


def test_with_no_home_network_it_says_so(run, listened, monkeypatch):
    connected(monkeypatch, "127.0.0.1", "203.0.113.9")
    assert "not on a home network" in run("--serve", "--home-network").output
    assert not listened


def test_a_port_that_is_taken_is_explained(run, app):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = run("--serve", "--port", taken.getsockname()[1])
    assert result.exit_code == 1
    assert "Is the site being served already?" in result.output


def test_the_server_gives_out_the_site_and_nothing_else(tmp_path):
    folder.write_site(tmp_path / "site", {"index.html": b"page", "app/boot.js": b"script"})
    (tmp_path / "secret.txt").write_text("secret")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    program = f"from tutor.cli.web.serve import serve; serve({str(tmp_path / 'site')!r}, {port}, [])"
    get, address = build_opener(ProxyHandler({})).open, f"http://127.0.0.1:{port}/"
    root = Path(__file__).parents[2]
    with subprocess.Popen([sys.executable, "-c", program], stdout=subprocess.PIPE, cwd=root) as server:
        try:
            assert f":{port}/".encode() in server.stdout.readline()
            assert get(address).read() == b"page"
            assert get(f"{address}app/boot.js").headers.get_content_type() == "text/javascript"
            with pytest.raises(HTTPError, match="404"):
                get(f"{address}../secret.txt")
        finally:
            server.terminate()
