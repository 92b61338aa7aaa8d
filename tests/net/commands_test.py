"""Runs `serve` and `bot-match` as real processes, on loopback or in network namespaces of its own.

Usage: commands_test.py PROGRAM SUITE [TEST...], where SUITE is the program test_net.
"""

import asyncio
import contextlib
import json
import os
import pathlib
import re
import shutil
import socket
import subprocess
import sys
import tempfile
import threading
import time
import unittest

PROGRAM = os.path.abspath(sys.argv.pop(1))
SUITE = os.path.abspath(sys.argv.pop(1))
MANUAL = pathlib.Path(__file__).parents[2] / "docs/server.md"
PATIENCE = 120
QUICK_RULES = {"extends": "guideline", "clock": {"tick": "10ms"}, "attack": {"clear": {"1": 4}},
               "board": {"width": 6, "height": 10}}


class Relay:
    """Passes connections on to a port of this computer, late, and cuts them when it is told to."""

    def __init__(self, target, delay):
        self.target, self.delay, self.connections, self.writers = target, delay, 0, []
        self.loop = asyncio.new_event_loop()
        self.server = self.loop.run_until_complete(asyncio.start_server(self.serve, "127.0.0.1", 0))
        self.port = self.server.sockets[0].getsockname()[1]
        threading.Thread(target=self.loop.run_forever, daemon=True).start()

    async def serve(self, near_reader, near_writer):
        self.connections += 1
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self.target)
        self.writers += [near_writer, far_writer]
        await asyncio.gather(self.carry(near_reader, far_writer), self.carry(far_reader, near_writer),
                             return_exceptions=True)

    async def carry(self, reader, writer):
        while data := await reader.read(65536):
            self.loop.call_later(self.delay, lambda late=data: writer.is_closing() or writer.write(late))
        self.loop.call_later(self.delay + 0.01, writer.close)

    def cut(self):
        for writer in list(self.writers):
            self.loop.call_soon_threadsafe(writer.transport.abort)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def port_of(address):
    return int(address.rpartition(":")[2])


class Processes(unittest.TestCase):
    def setUp(self):
        self.home = pathlib.Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.home)
        self.environment = {**os.environ, "XDG_DATA_HOME": str(self.home),
                            "XDG_CONFIG_HOME": str(self.home), "DISPLAY": ""}

    def write(self, name, value):
        (self.home / name).write_text(value if isinstance(value, str) else json.dumps(value))
        return str(self.home / name)

    def spawn(self, *command, **variables):
        process = subprocess.Popen(command, env={**self.environment, **variables}, encoding="utf-8",
                                   stdout=subprocess.PIPE, stderr=subprocess.PIPE)
        watchdog = threading.Timer(PATIENCE, process.kill)
        watchdog.start()
        self.addCleanup(process.__exit__, None, None, None)
        self.addCleanup(process.kill)
        self.addCleanup(watchdog.cancel)
        return process

    def serve(self, *arguments, prefix=()):
        server = self.spawn(*prefix, PROGRAM, "serve", *(arguments or ("--listen", "127.0.0.1:0")))
        return server, server.stdout.readline().strip()

    def host(self, address, *arguments, prefix=(), **variables):
        host = self.spawn(*prefix, PROGRAM, "bot-match", "--json", "--host", address, *arguments,
                          **variables)
        line = host.stdout.readline()
        self.assertTrue(line, line or host.stderr.read())
        return host, json.loads(line)["invitation"]

    def join(self, invitation, level="1", prefix=(), **variables):
        return self.spawn(*prefix, PROGRAM, "bot-match", "--json", "--join", invitation, "--level",
                          level, **variables)

    def race(self):
        return "--mode", self.write("race.json", {"goal": {"pieces": 4}}), "--level", "4"

    def agreed_result(self, *players):
        results = []
        for player in players:
            output, errors = player.communicate()
            self.assertEqual((player.returncode, errors), (0, ""))
            results.append(json.loads(output.splitlines()[-1]))
            check = self.spawn(PROGRAM, "replay", "verify", results[-1]["replay"])
            self.assertEqual(check.wait(), 0)
        self.assertEqual(len({(r["hash"], tuple(r["places"])) for r in results}), 1)
        self.assertEqual(len({r["replay"] for r in results}), len(players))
        return results[0]

    def assert_fails(self, process, words, status=1):
        self.assertIn(words, process.communicate()[1])
        self.assertEqual(process.returncode, status)

    def log_of(self, server):
        server.terminate()
        log = server.communicate()[1]
        self.assertEqual(server.returncode, 0)
        return log


class Loopback(Processes):
    def test_a_match_through_a_relay_that_delays_and_cuts(self):
        server, address = self.serve()
        self.assertRegex(address, r"^ws://127\.0\.0\.1:\d+$")
        relay = Relay(port_of(address), 0.06)
        near = f"ws://127.0.0.1:{relay.port}"
        host, invitation = self.host(near, "--players", "3", "--rounds", "1", "--level", "4",
                                     "--rules", self.write("quick.json", QUICK_RULES))
        self.assertRegex(invitation, f"^{near}/[0-9A-Z]{{8}}$")
        guests = [self.join(invitation), self.join(invitation)]
        while "began" not in (line := server.stderr.readline()):
            self.assertTrue(line)
        for pause in (2, 2.5):
            time.sleep(pause)
            relay.cut()
        self.assertEqual(min(self.agreed_result(host, *guests)["places"]), 1)
        self.assertGreaterEqual(relay.connections, 6)

    def test_refusals_and_stopping_are_told_and_logged(self):
        server, address = self.serve()
        host, invitation = self.host(address)
        self.assert_fails(self.join(address + "/00000000"), "Ask the host for a new invitation")
        self.assert_fails(self.spawn(PROGRAM, "serve", "--listen", address[5:]), "cannot listen")
        log = self.log_of(server)
        self.assert_fails(host, "The server was stopped")
        self.assertIn("room 1: opened from 127.0.0.1", log)
        self.assertNotIn(invitation[-8:], log)
        self.assertIn("refused 127.0.0.1: no such room", log)
        self.assert_fails(self.join(invitation), "cannot be reached")
        self.assert_fails(self.join(""), "not a whole invitation")

    def test_a_server_that_is_told_to_stop_again_and_again_still_tells_its_clients(self):
        server, address = self.serve()
        host, _ = self.host(address)
        while server.poll() is None:
            server.terminate()
            time.sleep(0.002)
        self.assertIn("stopped", server.stderr.read())
        self.assert_fails(host, "The server was stopped")

    def test_a_caller_who_keeps_coming_back_gets_no_handshake(self):
        _, address = self.serve("--listen", "127.0.0.1:0", "--per-address", "1")
        answers = 0
        for _ in range(20):
            with contextlib.suppress(ConnectionError):
                raw, answer = self.upgraded(address)
                answers += b" 101 " in answer
                raw.close()
            time.sleep(0.02)
        self.assertIn(answers, range(1, 15))

    def test_a_damaged_invitation_opens_no_window(self):
        self.assert_fails(self.spawn(PROGRAM, "join", "ws://127.0.0.1:1"), "Copy all of it")

    def test_wrong_usage(self):
        for words, *arguments in (
                ("IP address", "serve", "--listen", "nonsense"),
                ("IP address", "serve", "--proxy", "nonsense"),
                ("not on loopback", "serve", "--public", "example.org"),
                ("either", "bot-match", "--players", "3"),
                ("the host chooses", "bot-match", "--join", "x", "--rounds", "3"),
                ("takes only", "bot-match", "--host", "x", "--seed", "3")):
            self.assert_fails(self.spawn(PROGRAM, *arguments), words, status=2)

    def upgraded(self, address, headers=""):
        raw = socket.create_connection(("127.0.0.1", port_of(address)), PATIENCE)
        self.addCleanup(raw.close)
        raw.sendall(f"GET / HTTP/1.1\r\nHost: x\r\nUpgrade: websocket\r\nConnection: upgrade\r\n"
                    f"Sec-WebSocket-Key: {'A' * 22}==\r\nSec-WebSocket-Version: 13\r\n{headers}\r\n"
                    .encode())
        return raw, raw.recv(4096)

    def test_what_is_no_client_is_hung_up_on(self):
        server, address = self.serve()
        mute = socket.create_connection(("127.0.0.1", port_of(address)), PATIENCE)
        self.addCleanup(mute.close)
        self.assertEqual(self.upgraded(address, "Origin: https://example.org\r\n")[1], b"")

        raw, answer = self.upgraded(address, "Sec-WebSocket-Extensions: permessage-deflate\r\n")
        self.assertIn(b" 101 ", answer)
        self.assertNotIn(b"deflate", answer)
        raw.sendall(b"\x82\xfe" + (4097).to_bytes(2, "big") + bytes(4))
        self.assertEqual(raw.recv(4), b"\x88\x02" + (1009).to_bytes(2, "big"))

        raw, _ = self.upgraded(address, "X-Forwarded-For: 192.0.2.9\r\n")
        raw.sendall(b"\x82\x81" + bytes(4) + b"\x7f")
        raw.recv(4096)
        self.assertEqual(mute.recv(1), b"")
        self.assertIn("refused 127.0.0.1: a bad message", self.log_of(server))


class RealWindows(Processes):
    def open_window(self, name, *arguments):
        """Starts the game on a display of its own, and returns what runs xdotool there."""
        display = self.spawn("Xvfb", "-displayfd", "1", "-screen", "0", "800x600x24", "-nolisten",
                             "tcp", "-noreset")
        self.addCleanup(display.wait)
        self.addCleanup(display.terminate)
        home = self.home / name
        (home / "kickwell").mkdir(parents=True)
        self.write(f"{name}/kickwell/settings.json", {"format": 1, "vsync": False, "frame_cap": 30})
        self.write(f"{name}/kickwell/online.json", {"format": 1, "name": name})
        own = {"DISPLAY": f":{display.stdout.readline().strip()}", "XDG_DATA_HOME": str(home),
               "XDG_CONFIG_HOME": str(home), "ALSOFT_DRIVERS": "null",
               "PULSE_SERVER": f"unix:{home}/no-sound-server"}
        self.spawn(PROGRAM, *arguments, **own)
        return lambda *words: subprocess.run(
            ("xdotool", "search", "--sync", "--onlyvisible", "--name", "^Kickwell", *words),
            env={**self.environment, **own}, capture_output=True, text=True, timeout=PATIENCE).stdout

    def wait_for(self, window, title, key=None):
        deadline = time.monotonic() + PATIENCE
        while not re.search(title, shown := window("getwindowname")):
            self.assertLess(time.monotonic(), deadline, shown)
            if key:
                window("windowfocus", "key", "--window", "0", key)
            time.sleep(0.1)

    def test_two_windows_play_through_a_relay_that_delays_and_cuts(self):
        server, address = self.serve()
        relay = Relay(port_of(address), 0.06)
        rules = self.write("calm.json", {**QUICK_RULES, "attack": False, "board": {"width": 10}})
        host, invitation = self.host(address, "--players", "3", "--rounds", "1", "--rules", rules)
        names = ("One", "Two")
        windows = [self.open_window(name, "join", f"ws://127.0.0.1:{relay.port}/{invitation[-8:]}")
                   for name in names]
        for window in windows:
            self.wait_for(window, "Room")
        time.sleep(2)
        for window in windows:
            window("windowfocus", "--sync", "key", "--window", "0", "Return")
        for window in windows:
            self.wait_for(window, "Playing")
        relay.cut()
        for window in windows:
            self.wait_for(window, "Watching|Match over|Results", key="space")
        for window in windows:
            self.wait_for(window, "Results")

        result = self.agreed_result(host)
        self.assertEqual(result["places"], [1, 3, 2] if result["names"][1] == "One" else [1, 2, 3])
        self.assertGreaterEqual(relay.connections, 4)
        self.assertNotIn("is out", self.log_of(server))
        for name in names:
            [replay] = (self.home / name / "kickwell/replays").glob("*.json")
            self.assertIn(result["hash"], replay.read_text())
            self.assertEqual(self.spawn(PROGRAM, "replay", "verify", replay).wait(), 0)


@unittest.skipUnless(shutil.which("nginx", path=os.environ["PATH"] + ":/usr/sbin"), "needs nginx")
class Nginx(Processes):
    def test_a_match_behind_the_manuals_configuration(self):
        server, address = self.serve("--listen", "127.0.0.1:0", "--proxy", "127.0.0.1")
        key, certificate, port = self.home / "key.pem", self.home / "cert.pem", free_port()
        self.assertEqual(self.spawn(
            "openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes",
            "-subj", "/CN=test", "-addext", "subjectAltName=IP:127.0.0.1", "-keyout", key, "-out",
            certificate).wait(), 0)
        location = re.search(r"```nginx\n(.*?)```", MANUAL.read_text(), re.S)[1]
        # So that the log shows whether the forwarded address is believed.
        location = location.replace("127.0.0.1:27150", address[5:]).replace("$remote_addr", "192.0.2.7")
        paths = "".join(f"{kind}_temp_path {self.home}/{kind};"
                        for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
        nginx = self.spawn(
            shutil.which("nginx", path=os.environ["PATH"] + ":/usr/sbin"), "-e", "stderr", "-c",
            self.write("nginx.conf", f"""daemon off; master_process off; pid {self.home}/pid; events {{}}
                http {{ access_log off; {paths} server {{ listen 127.0.0.1:{port} ssl;
                ssl_certificate {certificate}; ssl_certificate_key {key}; {location} }} }}"""))
        while nginx.poll() is None and not (self.home / "pid").exists():
            time.sleep(0.05)

        trusting = {"SSL_CERT_FILE": str(certificate)}
        host, invitation = self.host(f"wss://127.0.0.1:{port}/kickwell", *self.race(), **trusting)
        self.assert_fails(self.join(invitation), "is not trusted")
        self.assert_fails(self.join(invitation.replace("127.0.0.1", "localhost"), **trusting),
                          "hostname mismatch")
        self.agreed_result(host, self.join(invitation, **trusting))
        self.assertIn("opened from 192.0.2.7", self.log_of(server))


class Lan(Processes):
    def namespace(self, *command):
        holder = self.spawn(*command, "sh", "-c", f"echo ready && exec sleep {PATIENCE}")
        if not holder.stdout.readline():
            self.skipTest("no network namespace: " + holder.stderr.read())
        return holder.pid, ("nsenter", "--preserve-credentials", "-U", "-n", "-t", str(holder.pid))

    def configure(self, inside, script):
        shell = self.spawn(*inside, "sh", "-ec", "PATH=$PATH:/usr/sbin; " + script)
        self.assertEqual(shell.wait(), 0, shell.stderr.read())

    @unittest.skipUnless(shutil.which("unshare"), "needs Linux")
    def test_a_room_is_found_on_a_computer_without_a_network(self):
        _, here = self.namespace("unshare", "--map-root-user", "--net")
        self.configure(here, "ip link set lo up")
        _, address = self.serve("--listen", "0.0.0.0:0", "--lan", prefix=here)
        _, invitation = self.host(address, *self.race(), prefix=here)
        search = self.spawn(*here, SUITE, "--no-skip", "-tc=print the rooms on the LAN")
        self.assertIn(f"found {invitation}\n", search.communicate()[0])

    @unittest.skipUnless(shutil.which("unshare"), "needs Linux")
    def test_a_room_is_found_and_played_in_from_another_namespace(self):
        _, here = self.namespace("unshare", "--map-root-user", "--net")
        other, there = self.namespace(*here, "unshare", "--net")
        self.configure(here, f"""ip link add name lan0 type veth peer name lan1 netns {other}
            ip address add 192.0.2.1/24 dev lan0; ip link set lan0 up; ip link set lo up
            ip route add default dev lan0""")
        self.configure(there, """ip address add 192.0.2.2/24 dev lan1; ip link set lan1 up
            ip address add 198.51.100.2/24 dev lan1""")
        while "UP" not in self.spawn(*here, "ip", "-br", "link", "show", "lan0").stdout.read().split():
            time.sleep(0.1)

        server, address = self.serve("--listen", "0.0.0.0:0", "--lan", prefix=here)
        self.assertRegex(address, r"^wss://[0-9A-Z]{26}@192\.0\.2\.1:\d+$")
        self.assertEqual((self.home / "kickwell/server.key").stat().st_mode & 0o777, 0o600)
        host, invitation = self.host(address, *self.race(), prefix=here)
        search = self.spawn(*there, SUITE, "--no-skip", "-tc=print the rooms on the LAN")
        self.assertIn(f"found {invitation}\n", search.communicate()[0])

        ask = ("import socket, select, sys; s = socket.socket(type=socket.SOCK_DGRAM);"
               "s.bind((sys.argv[1], 0));"
               "s.sendto(b'Kickwell rooms?'.ljust(1200, bytes(1)), ('192.0.2.1', 27151));"
               "print(bool(select.select([s], [], [], 2)[0]))")
        for source, is_answered in (("192.0.2.2", True), ("198.51.100.2", False)):
            asker = self.spawn(*there, sys.executable, "-c", ask, source)
            self.assertEqual(asker.communicate()[0].strip(), str(is_answered))

        self.assert_fails(self.join(re.sub("//.*@", "//" + "0" * 26 + "@", invitation), prefix=there),
                          "not the one that the invitation names")
        self.agreed_result(host, self.join(invitation, prefix=there))
        self.assertIn("closed", self.log_of(server))


if __name__ == "__main__":
    result = unittest.main(exit=False).result
    sys.exit(1 if not result.wasSuccessful() else 77 if result.skipped else 0)
