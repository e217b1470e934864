"""Taking a port, and telling the owner where the site can be reached."""

import errno
import ipaddress
import os
import socket

import ifaddr

from app.settings import SetupError

_VIRTUAL_ADAPTERS = ("docker", "br-", "veth", "virbr", "vmnet", "vboxnet")


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        address = socket.getaddrinfo(host, port, family, socket.SOCK_STREAM)[0][4]
        both = host == "::" and socket.has_dualstack_ipv6()
        listener = socket.create_server(address[:2], family=family, dualstack_ipv6=both)
    except (socket.gaierror, UnicodeError):
        raise SetupError(f"Cannot serve on {host}: no such host. Check --host.") from None
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise SetupError(
                f"Port {port} is already in use. Choose another with --port."
            ) from None
        reason = os.strerror(error.errno or 0)
        raise SetupError(f"Cannot serve on {host}, port {port}: {reason}.") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def announcement(host: str, port: int, public_url: str | None) -> list[str]:
    """The lines that tell the owner where to go, and what address to give to friends."""
    everywhere = host in ("0.0.0.0", "::")
    here = "127.0.0.1" if everywhere else f"[{host}]" if ":" in host else host
    lines = [f"Tablée is at http://{here}:{port}"]
    if public_url:
        lines.append(f"Its public address is {public_url}")
    elif everywhere:
        others = [f"http://{address}:{port}" for address in network_addresses()]
        lines += [f"Others on your network can use {url}" for url in others]
        if not others:
            lines.append("This machine is on no network, so nobody else can reach it.")
    elif _is_loopback(host):
        lines.append("Only this machine can reach it. For your network, add --host 0.0.0.0")
    return lines


def network_addresses() -> list[str]:
    """This machine's IPv4 addresses, those of real adapters first."""
    adapters = sorted(ifaddr.get_adapters(), key=lambda a: a.name.startswith(_VIRTUAL_ADAPTERS))
    found = [ip.ip for adapter in adapters for ip in adapter.ips if isinstance(ip.ip, str)]
    return [address for address in found if not _is_loopback(address)]


def _is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
