"""Helix and Emacs in tmux, set up with the lines of docs/editors.md and driven by their keys."""

import subprocess
import tempfile
import unittest
from pathlib import Path

from support import environment, lines_in_docs, wait_for

TEXT = "😀 Mein Arbeitzimmer ist hell.\n"
FIX = "Change to „Arbeitszimmer“"


class InTerminal(unittest.TestCase):
    def setUp(self) -> None:
        self.home = Path(self.enterContext(tempfile.TemporaryDirectory(ignore_cleanup_errors=True)))

    def start(self, editor: str, file: str, settings: str, language: str) -> None:
        self.file = self.home / file
        self.file.write_text(TEXT, encoding="utf-8")
        (self.home / settings).parent.mkdir(parents=True)
        (self.home / settings).write_text(lines_in_docs("editors.md", language), encoding="utf-8")
        self.tmux("new-session", "-d", "-x", "160", "-y", "30", "-c", str(self.home), *editor.split(), file)
        self.addCleanup(self.tmux, "kill-server")

    def tmux(self, *arguments: str) -> str:
        command = ["tmux", "-u", "-f", "/dev/null", "-S", str(self.home / "tmux"), *arguments]
        return subprocess.check_output(command, env=environment(self.home), encoding="utf-8")

    def press(self, *keys: str) -> None:
        self.tmux("send-keys", *keys)

    def see(self, text: str) -> None:
        wait_for(lambda: self.tmux("capture-pane", "-p"), text)

    def see_saved_fix(self) -> None:
        wait_for(lambda: self.file.read_text(encoding="utf-8"), TEXT.replace("Arbeit", "Arbeits"))


class Helix(InTerminal):
    def test_a_finding_appears_and_its_fix_applies(self) -> None:
        self.start("hx", "brief.md", ".config/helix/languages.toml", "toml")
        self.see("● 1")
        self.press("]", "d")
        self.see("takes -s")
        self.press("Space", "a")
        self.see(FIX)
        self.press("Enter")
        self.see("Mein Arbeitszimmer")
        self.press(":write", "Enter")
        self.see_saved_fix()


class Emacs(InTerminal):
    def test_a_finding_appears_and_its_fix_applies(self) -> None:
        self.start("emacs -nw --no-splash", "brief.txt", ".emacs.d/init.el", "elisp")
        self.see("Flymake[0 1")
        self.press("M-x", "flymake-goto-next-error", "Enter")
        self.see("takes -s")
        self.press("M-x", "eglot-code-actions", "Enter")
        self.see(f"default {FIX}")
        self.press("Enter")
        self.see("Mein Arbeitszimmer")
        self.press("C-x", "C-s")
        self.see_saved_fix()
