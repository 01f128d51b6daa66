"""Run an unmodified discord.py program against the stand-in.

Usage: python _run.py ENTRY [ARG ...], with STANDIN_PORT set. ENTRY is a console
script's name, "module:function", a module name, or a path ending in ".py".
"""

import os
import pkgutil
import runpy
import sys
from importlib.metadata import entry_points
from pathlib import Path
from typing import Any

HOST = "127.0.0.1"
LOOKUPS = {"socket.getaddrinfo", "socket.gethostbyname", "socket.gethostbyaddr"}
SENDS = {"socket.connect", "socket.sendto", "socket.sendmsg"}


def install_guard(ports: set[int], log_path: str) -> None:
    """Log every look-up and connection; refuse all but HOST on `ports`, before any I/O."""
    log = os.open(log_path, os.O_WRONLY | os.O_APPEND | os.O_CREAT)

    def hook(event: str, args: tuple[Any, ...]) -> None:
        if event in LOOKUPS:
            target, allowed = args[0], args[0] in (None, HOST, "localhost")
        elif event in SENDS and isinstance(args[1], tuple):
            host, port = args[1][:2]
            target, allowed = f"{host}:{port}", host == HOST and port in ports
        else:
            return
        os.write(log, f"{'allowed' if allowed else 'blocked'} {target}\n".encode())
        if not allowed:
            raise PermissionError(f"stand-in guard refused {target}")

    sys.addaudithook(hook)


def redirect(port: int) -> None:
    import discord.asset
    import discord.gateway
    import discord.http
    import yarl

    for owner, name, value in (
        (discord.http.Route, "BASE", f"http://{HOST}:{port}/api/v10"),  # webhooks use it too
        (discord.gateway.DiscordWebSocket, "DEFAULT_GATEWAY", yarl.URL(f"ws://{HOST}:{port}/ws")),
        (discord.asset.Asset, "BASE", f"http://{HOST}:{port}/cdn"),
    ):
        getattr(owner, name)  # fail here if a new discord.py has renamed it
        setattr(owner, name, value)


def main() -> None:
    port = int(os.environ["STANDIN_PORT"])
    extra = {int(p) for p in os.environ.get("STANDIN_ALLOW_PORTS", "").split()}
    install_guard({port} | extra, os.environ["STANDIN_NET_LOG"])
    sys.path[0] = str(Path.cwd())
    redirect(port)
    del sys.argv[0]
    entry = sys.argv[0]
    if scripts := list(entry_points(group="console_scripts", name=entry)):
        sys.exit(scripts[0].load()())
    elif entry.endswith(".py"):
        sys.path[0] = str(Path(entry).resolve().parent)
        runpy.run_path(entry, run_name="__main__")
    elif ":" in entry:
        sys.exit(pkgutil.resolve_name(entry)())
    else:
        runpy.run_module(entry, run_name="__main__", alter_sys=True)


if __name__ == "__main__":
    main()
