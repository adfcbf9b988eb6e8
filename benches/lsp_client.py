"""The least of a language client: enough to time a server over stdio, and to see that one serves.

python3 benches/lsp_client.py FUGE FILE    prints the message of each diagnostic
"""

import json
import subprocess
import sys
import time
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

Json = dict[str, Any]
INCREMENTAL_SYNC = 2


def position(text: str, offset: int) -> Json:
    line_start = text.rfind("\n", 0, offset) + 1
    return {"line": text.count("\n", 0, offset), "character": len(text[line_start:offset].encode("utf-16-le")) // 2}


class Server:
    """A running server. A time runs from the first byte sent to the last received, without the client's JSON work."""

    def __init__(self, command: Sequence[str], folder: Path, environment: Mapping[str, str] | None = None) -> None:
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=environment)
        self.texts: dict[str, str] = {}
        self.last_number = 0
        actions = {"codeActionLiteralSupport": {"codeActionKind": {"valueSet": ["quickfix"]}}}
        capabilities = {"publishDiagnostics": {"versionSupport": True, "dataSupport": True}, "codeAction": actions}
        folders = [{"uri": folder.as_uri(), "name": folder.name}]
        start = {"processId": None, "capabilities": {"textDocument": capabilities}, "workspaceFolders": folders}
        sync = self.request("initialize", start)[0]["capabilities"]["textDocumentSync"]
        self.is_incremental = (sync["change"] if isinstance(sync, dict) else sync) == INCREMENTAL_SYNC
        self._send({"method": "initialized", "params": {}})

    def request(self, method: str, params: Json | None = None) -> tuple[Any, float]:
        number = self._next_number()
        message = {"id": number, "method": method} | ({"params": params} if params else {})
        reply, seconds = self._exchange(message, lambda reply: reply.get("id") == number and "method" not in reply)
        if "error" in reply:
            raise SystemExit(f"{method}: {reply['error']}")
        return reply["result"], seconds

    def open(self, uri: str, text: str) -> list[Json]:
        self.texts[uri] = text
        return self._edit("didOpen", {"uri": uri, "languageId": "markdown", "text": text}, {})[0]

    def replace(self, uri: str, start: int, end: int, new: str) -> tuple[list[Json], float]:
        """Edits in the way that the server asked for, and waits for that version's diagnostics."""
        old = self.texts[uri]
        self.texts[uri] = old[:start] + new + old[end:]
        change: Json = {"text": self.texts[uri]}
        if self.is_incremental:
            change = {"range": {"start": position(old, start), "end": position(old, end)}, "text": new}
        return self._edit("didChange", {"uri": uri}, {"contentChanges": [change]})

    def replace_all(self, uri: str, spans: Sequence[tuple[int, int]], new: str) -> float:
        """One version with an edit for each span of columns in the first line. The text here is not kept up."""
        ends = ([{"line": 0, "character": column} for column in span] for span in spans)
        changes = [{"range": {"start": start, "end": end}, "text": new} for start, end in ends]
        return self._edit("didChange", {"uri": uri}, {"contentChanges": changes})[1]

    def close_document(self, uri: str) -> None:
        del self.texts[uri]
        self._send({"method": "textDocument/didClose", "params": {"textDocument": {"uri": uri}}})

    def resident_megabytes(self) -> float:
        return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(self.process.pid)])) / 1024

    def close(self) -> None:
        self.request("shutdown")
        self._send({"method": "exit"})
        self.process.communicate(timeout=10)

    def _next_number(self) -> int:
        self.last_number += 1
        return self.last_number

    def _edit(self, method: str, document: Json, rest: Json) -> tuple[list[Json], float]:
        version = self._next_number()
        params = {"textDocument": document | {"version": version}} | rest

        def is_wanted(reply: Json) -> bool:
            is_diagnostics = reply.get("method") == "textDocument/publishDiagnostics"
            return is_diagnostics and reply["params"].get("version") == version

        reply, seconds = self._exchange({"method": f"textDocument/{method}", "params": params}, is_wanted)
        return reply["params"]["diagnostics"], seconds

    def _send(self, message: Json) -> float:
        assert self.process.stdin
        body = json.dumps({"jsonrpc": "2.0"} | message, ensure_ascii=False).encode()
        frame = b"Content-Length: %d\r\n\r\n%b" % (len(body), body)
        started = time.perf_counter()
        self.process.stdin.write(frame)
        self.process.stdin.flush()
        return started

    def _exchange(self, message: Json, is_wanted: Callable[[Json], bool]) -> tuple[Json, float]:
        assert self.process.stdout
        started = self._send(message)
        while header := self.process.stdout.readline():
            self.process.stdout.readline()
            body = self.process.stdout.read(int(header.partition(b":")[2]))
            seconds = time.perf_counter() - started
            reply = json.loads(body)
            if is_wanted(reply):
                return reply, seconds
            if "id" in reply and "method" in reply:
                self._send({"id": reply["id"], "result": None})
        raise SystemExit("the server ended without an answer")


if __name__ == "__main__":
    file = Path(sys.argv[2]).resolve()
    server = Server([sys.argv[1], "lsp", "--stdio"], file.parent)
    for diagnostic in server.open(file.as_uri(), file.read_text(encoding="utf-8")):
        print(diagnostic["message"])
    server.close()
    sys.exit(server.process.returncode)
