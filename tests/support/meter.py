"""A relay on loopback that counts what really crosses the wire: headers, sockets and all."""

import re
import select
import socket
import socketserver
import threading
from contextlib import suppress


class _Relay(socketserver.BaseRequestHandler):
    def handle(self):
        meter, browser = self.server, self.request
        with suppress(OSError), socket.create_connection(("127.0.0.1", meter.target)) as site:
            while True:
                source = select.select([browser, site], [], [])[0][0]
                if not (data := source.recv(1 << 16)):
                    return
                if source is site:
                    meter.chunks.append(len(data))
                elif line := re.match(rb"GET (\S+) HTTP", data):
                    meter.asked.append(line[1].decode())
                (browser if source is site else site).sendall(data)


class Meter(socketserver.ThreadingTCPServer):
    """`with Meter(server) as meter:` serves the same site at `meter.url`."""

    daemon_threads = True
    request_queue_size = 64

    def __init__(self, server):
        super().__init__(("127.0.0.1", 0), _Relay)
        self.target = server.port
        self.url = f"http://127.0.0.1:{self.server_address[1]}"
        self.chunks, self.asked = [], []
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    @property
    def received(self):
        return sum(self.chunks)
