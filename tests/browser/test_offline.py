"""The site on an ordinary web server: in a subfolder, offline, updated, and failing to start."""

import json
import re
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from tests.browser.gate import as_adult
from tests.browser.tablet import Tablet
from tutor.cli.web.app_files import package
from tutor.cli.web.archives import archive, gzipped
from tutor.cli.web.build import site_files
from tutor.cli.web.folder import write_site
from tutor.cli.web.runtime import Runtime
from tutor.cli.web.tools import read_folder

FOLDER = "skole/4 b"
START = 60_000
COUNT_STARTS = """{
    let result;
    const set = (value) => {
        result = value;
        sessionStorage.starts = Number(sessionStorage.starts ?? 0) + 1;
    };
    Object.defineProperty(window, "result", { get: () => result, set });
}"""


class Server(ThreadingHTTPServer):
    """Lets browsers keep every file for ten minutes, as GitHub Pages does."""

    def __init__(self, root, site):
        super().__init__(("127.0.0.1", 0), partial(Handler, directory=root))
        self.folder = root / FOLDER
        self.address = f"http://127.0.0.1:{self.server_port}/{FOLDER.replace(' ', '%20')}/"
        self.asked = []
        lock = json.loads(re.search(r'id="site">(.*)</script>', (site / "index.html").read_text("utf-8"))[1])
        python, self._app = (read_folder(next(site.glob(f"{part}-*"))) for part in ("runtime", "app"))
        self._python = Runtime(python, lock["lock"], (site / "licences.html").read_bytes())

    def publish(self, changes):
        """Builds the site again, with some of the app's files changed."""
        write_site(self.folder, site_files(self._python, self._app | changes))

    def stop(self):
        self.shutdown()
        self.server_close()


class Handler(SimpleHTTPRequestHandler):
    def end_headers(self):
        self.send_header("Cache-Control", "max-age=600")
        super().end_headers()

    def send_header(self, keyword, value):
        if keyword != "Last-Modified":  # It counts whole seconds, and a test is quicker than that.
            super().send_header(keyword, value)

    def log_request(self, code="-", size="-"):
        self.server.asked.append((self.path, code))

    def log_message(self, *arguments):
        pass


@pytest.fixture
def host(tmp_path, site):
    server = Server(tmp_path / "www", site)
    threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
    yield server
    server.stop()


@pytest.fixture
def tab(chromium):
    with chromium.new_context(locale="nb-NO") as context:
        yield context.new_page()


def running(python):
    """A script that runs `python` in place of the screens."""
    script = f"export function start(pyodide) {{ window.result = pyodide.runPython({json.dumps(python)}); }}"
    return {"app.js": script.encode()}


def version(number):
    """An app that reports the version of its script and of its Python."""
    python = archive({"version.py": f"NUMBER = {number}".encode()})
    return running(f"import version; f'script {number}, Python {{version.NUMBER}}'") | {"app.bin": python}


def visit(tab, host):
    tab.goto(host.address)
    return started(tab)


def started(tab):
    expect(tab.locator("#splash")).to_be_hidden(timeout=START)
    return tab.evaluate("window.result")


def wait_until_stored(tab):
    """Until the browser has stored the server's version, or given up."""
    tab.evaluate("""async () => {
      const registration = await navigator.serviceWorker.ready;
      await registration.update();
      while (registration.installing) await new Promise((resolve) => setTimeout(resolve, 50));
    }""")


def test_after_one_visit_to_a_subfolder_it_plays_offline_and_it_asks_for_nothing_outside_it(chromium, host):
    host.publish({})
    tablet, addresses = Tablet.new(chromium), []
    with tablet.page.context as context:
        context.on("request", lambda request: addresses.append(request.url))
        tablet.open(host.address)
        wait_until_stored(tablet.page)
        assert {code for _, code in host.asked} == {200}
        host.stop()
        tablet.devtools.send("Network.clearBrowserCache")
        tablet.reload().tap("nb")
        tablet.tap(("picture", "frog"))
        tablet.python("speed_up(4)")
        tablet.follow_the_light("app.store.progress.stars()")
        assert tablet.python("app.store.progress.stars()") == {"kids/first-win": 3}
        as_adult(tablet, "teachers")
        with context.expect_page() as opened:
            tablet.tap("guide")
        opened.value.get_by_role("link", name="Slik skriver du leksjoner").click()
        expect(opened.value.get_by_role("heading", name="Feil og advarsler")).to_be_visible()
        assert tablet.faults() == []
        tablet.page.goto(f"{host.address}licences.html")
        for name in ("Andika", "MPL-2.0", "Python-2.0.1", "pydantic_core", "babel", "pyyaml"):
            expect(tablet.page.get_by_role("heading", name=name)).to_be_visible()
    assert [each for each in addresses if not each.startswith((host.address, "blob:", "data:"))] == []


def test_an_update_keeps_the_progress(chromium, host):
    host.publish({})
    tablet = Tablet.new(chromium)
    with tablet.page.context:
        tablet.open(host.address).tap("en")
        tablet.tap(("picture", "frog"))
        tablet.python("app.store.progress.finish_lesson('kids/dealing', 2)")
        wait_until_stored(tablet.page)
        host.publish({"new.css": b""})
        wait_until_stored(tablet.page)
        tablet.page.reload()
        expect(tablet.page.locator("link[href$='new.css']")).to_be_attached(timeout=START)
        kept = tablet.started().python("[app.store.settings.language, app.store.progress.stars()]")
        assert kept == ["en", {"kids/dealing": 2}]
        assert tablet.faults() == []


def test_chromium_reads_the_manifest_of_the_devices_language(tab, host):
    host.publish(version(1))
    tab.goto(host.address)
    manifest = tab.context.new_cdp_session(tab).send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert json.loads(manifest["data"])["name"] == tab.title() == "Rummyskolen"
    assert manifest["manifest"]["startUrl"] == host.address


def test_what_the_build_leaves_out_is_missed_by_no_module_and_no_lesson(tab, host):
    modules = [path.removesuffix(".py").replace("/", ".") for path in package() if path.endswith(".py")]
    python = f"""
import importlib
from tutor.lessons import library
from tutor.words import language
from babel.lists import format_list
for module in {[module.removesuffix(".__init__") for module in modules]}:
    importlib.import_module(module)
language.use("nb")
titles = [library.load(entry).title() for entry in library.built_in_entries()]
format_list(titles[:3], locale="nb")
"""
    host.publish(running(python))
    assert " og " in visit(tab, host)


def test_an_update_is_used_whole_from_the_next_start_at_which_no_other_tab_is_open(tab, host):
    tab.add_init_script(COUNT_STARTS)
    host.publish(version(1))
    visit(tab, host)
    wait_until_stored(tab)
    host.publish(version(2))
    host.asked.clear()
    other = tab.context.new_page()
    assert visit(other, host) == "script 1, Python 1"
    wait_until_stored(other)
    assert not [path for path, _ in host.asked if "/runtime-" in path]
    host.stop()
    assert visit(tab, host) == "script 1, Python 1"
    other.close()
    assert visit(tab, host) == "script 2, Python 2"
    assert tab.evaluate("sessionStorage.starts") == "3", "the old version started on the way to the new"
    assert len(tab.evaluate("caches.keys()")) == 1
    loaded = tab.evaluate("performance.getEntriesByType('resource').map((each) => each.name)")
    assert {address.rpartition("/")[2] for address in loaded if "wasm" in address} == {"pyodide.asm.wasm"}


def test_a_tab_that_is_never_closed_gets_each_update_and_can_go_back_to_an_older_version(tab, host):
    host.publish(version(1))
    visit(tab, host)
    wait_until_stored(tab)
    for number in (2, 3, 1, 4):
        host.publish(version(number))
        wait_until_stored(tab)
        assert visit(tab, host) == f"script {number}, Python {number}"
        wait_until_stored(tab)
    host.stop()
    tab.context.new_cdp_session(tab).send("Network.clearBrowserCache")
    assert visit(tab, host) == "script 4, Python 4"
    assert len(tab.evaluate("caches.keys()")) == 1


def test_a_half_finished_upload_leaves_the_old_version_working(tab, host):
    host.publish(version(1))
    visit(tab, host)
    wait_until_stored(tab)
    host.publish(version(2))
    (upload,) = host.folder.glob("app-*/app.bin")
    upload.write_bytes(upload.read_bytes()[:20])
    wait_until_stored(tab)
    assert visit(tab, host) == "script 1, Python 1"
    wait_until_stored(tab)
    host.publish(version(2))
    wait_until_stored(tab)
    assert visit(tab, host) == "script 2, Python 2"


def test_with_no_service_worker_a_kept_page_whose_files_are_gone_gives_way_to_the_new(tab, host):
    tab.add_init_script("delete Navigator.prototype.serviceWorker")
    host.publish(version(1))
    visit(tab, host)
    (old,) = host.folder.glob("app-*")
    host.publish(version(2))
    # As if the browser had kept the page, but dropped one large file.
    tab.evaluate(
        "(path) => fetch(path, { cache: 'reload' }).then((got) => got.blob())", f"{old.name}/app.bin"
    )
    tab.goto("about:blank")
    assert visit(tab, host) == "script 2, Python 2"


def says(tab, norwegian, english):
    for sentence in (norwegian, english):
        expect(tab.get_by_text(sentence)).to_be_visible(timeout=START)


def test_ulla_and_a_bar_are_painted_before_any_other_file_has_come_and_the_bar_follows_them(tab, host):
    host.publish(version(1))
    held = []
    tab.route(f"{host.address}*/*", lambda route: held.append(route))
    tab.goto(host.address, wait_until="commit")
    tab.wait_for_function("performance.getEntriesByName('first-contentful-paint').length")
    bar = tab.get_by_role("progressbar")
    expect(tab.locator("#splash-waiting .ulla > svg")).to_be_in_viewport(ratio=1)
    expect(bar).to_be_in_viewport(ratio=1)
    expect(bar).to_have_attribute("aria-valuenow", "0")
    tab.route(f"{host.address}*/*", lambda route: route.request.url.endswith("wasm.bin") or route.continue_())
    for route in held:
        route.continue_()
    expect(bar).to_have_attribute("aria-valuenow", re.compile(r"^[2-7]\d$"), timeout=START)


@pytest.mark.parametrize("lacking", ["WebAssembly", "DecompressionStream"])
def test_a_browser_that_lacks_something_gets_a_sentence(tab, host, lacking):
    host.publish(version(1))
    tab.add_init_script(f"delete window.{lacking}")
    tab.goto(host.address)
    says(tab, "Spillet virker ikke i denne nettleseren", "This browser cannot run the game")


@pytest.mark.parametrize(
    ("file", "too_new"),
    [
        ("wasm.bin", gzipped(b"\0asm\x02\0\0\0")),
        ("app.js", b"new syntax here"),
        ("boot.js", b"new syntax here"),
    ],
    ids=["wasm", "app", "boot"],
)
def test_a_browser_that_cannot_read_the_code_gets_a_sentence(tab, host, file, too_new):
    host.publish(version(1))
    next(host.folder.glob(f"*/{file}")).write_bytes(too_new)
    tab.goto(host.address)
    says(tab, "Spillet virker ikke i denne nettleseren", "This browser cannot run the game")


@pytest.mark.parametrize("file", ["stdlib.bin", "pyodide.js", "app.js", "boot.js"])
def test_a_download_that_fails_gets_a_sentence_and_can_be_tried_again(tab, host, file):
    host.publish(version(1))
    path = next(host.folder.glob(f"*/{file}"))
    path.unlink()
    tab.goto(host.address)
    says(tab, "Vi fikk ikke hentet spillet", "The game could not be fetched")
    host.publish(version(1))
    tab.get_by_role("button", name="Prøv igjen").click()
    assert started(tab) == "script 1, Python 1"


def test_a_crash_at_the_start_gets_a_sentence_and_no_traceback(tab, host):
    host.publish(running("1 / 0"))
    tab.goto(host.address)
    says(tab, "Oi, noe gikk galt", "Oops, something went wrong")
    assert "Error" not in tab.inner_text("body")


def test_opened_as_a_file_or_without_javascript_it_says_so(chromium, tab, host):
    host.publish(version(1))
    tab.goto((host.folder / "index.html").as_uri())
    says(tab, "Spillet kan ikke åpnes som en fil", "The game cannot be opened as a file")
    with chromium.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto(host.address)
        assert "The game needs JavaScript" in page.inner_text("body")
