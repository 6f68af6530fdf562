"""Serves the site to this computer, and to the home network if that is asked for."""

from collections.abc import Iterable
from ipaddress import IPv4Address, IPv4Network
from pathlib import Path
from wsgiref.types import StartResponse, WSGIEnvironment

import click
import ifaddr
import segno
from waitress.server import create_server
from whitenoise import WhiteNoise

from tutor.words.language import _

_THIS_COMPUTER = "127.0.0.1"
# A home's router most often gives out the first kind, and Docker the last.
_HOME_NETWORKS = tuple(map(IPv4Network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))
# Black on white whatever the terminal's colours are, since not every camera reads the reverse.
_BLOCKS = {(0, 0): " ", (1, 0): "▀", (0, 1): "▄", (1, 1): "█"}


def home_addresses() -> list[str]:
    """This computer's private addresses, the likeliest first. Never one that the internet can reach."""
    own = [IPv4Address(each.ip) for adapter in ifaddr.get_adapters() for each in adapter.ips if each.is_IPv4]
    found = [str(address) for network in _HOME_NETWORKS for address in own if address in network]
    if not found:
        raise click.ClickException(_("This computer is not on a home network. Connect it, and try again."))
    return list(dict.fromkeys(found))


def serve(folder: Path, port: int, home: list[str]) -> None:
    """Until Ctrl+C. `home` has the addresses to listen on besides this computer's own."""
    types = {".webmanifest": "application/manifest+json"}
    site = WhiteNoise(
        _not_found, folder, index_file=True, max_age=0, allow_all_origins=False, mimetypes=types
    )
    try:
        listen = " ".join(f"{host}:{port}" for host in (_THIS_COMPUTER, *home))
        server = create_server(site, listen=listen, threads=16)
    except OSError as error:
        message = _("Port {port} cannot be used ({why}). Is the site being served already? Or try --port.")
        raise click.ClickException(message.format(port=port, why=error.strerror)) from None
    click.echo(_("On this computer, open {address}").format(address=f"http://localhost:{port}/"))
    if home:
        _invite([f"http://{host}:{port}/" for host in home])
    click.echo(_("Press Ctrl+C to stop."))
    server.run()


def qr_code(text: str) -> str:
    """Two rows of the code to a line of text."""
    rows = [*map(tuple, segno.make_qr(text).matrix_iter(border=3))]
    rows.append(rows[-1])  # Their number is odd.
    pairs = (zip(upper, lower, strict=True) for upper, lower in zip(rows[::2], rows[1::2], strict=True))
    lines = ("".join(_BLOCKS[pair] for pair in line) for line in pairs)
    return "\n".join(click.style(line, fg="black", bg="bright_white") for line in lines)


def _invite(addresses: list[str]) -> None:
    first, *others = addresses
    click.echo(_("On a tablet on the same network, scan this code or open {address}").format(address=first))
    click.echo(qr_code(first))
    for address in others:
        click.echo(_("If that does not work, try {address}").format(address=address))


def _not_found(_request: WSGIEnvironment, respond: StartResponse) -> Iterable[bytes]:
    respond("404 Not Found", [("Content-Type", "text/plain")])
    return [b"Not found"]
