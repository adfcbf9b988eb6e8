"""PyPI's language_tool_python, pointed at `fuge serve`."""

import os
import tempfile
import unittest
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from unittest import mock

from language_tool_python import LanguageTool
from support import serving

TEXT = "😀 Das Arbeitzimmer & 100 % + mehr.\n\nEs liegt im Heimatsland.\n"


class LanguageToolPython(unittest.TestCase):
    def setUp(self) -> None:
        self.enterContext(mock.patch.dict(os.environ, no_proxy="*"))
        self.address = self.enterContext(serving(Path(self.enterContext(tempfile.TemporaryDirectory()))))

    def client(self, language: str = "de-DE") -> LanguageTool:
        return LanguageTool(language, remote_server=self.address)

    def test_it_corrects_a_text_in_each_language(self) -> None:
        corrected = TEXT.replace("Arbeit", "Arbeits").replace("Heimats", "Heimat")
        for language in ("de", "de-DE", "de-AT", "de-CH", "auto"):
            self.assertEqual(self.client(language).correct(TEXT), corrected, language)

    def test_it_switches_a_rule_off(self) -> None:
        client = self.client()
        client.disabled_rules = {client.check(TEXT)[0].rule_id}
        self.assertEqual(client.check(TEXT), [])

    def test_eight_clients_at_once_get_the_answers_of_one(self) -> None:
        def check_all(_: int) -> list[list[tuple[int, str, list[str]]]]:
            client = self.client()
            found = (client.check(TEXT.replace("😀", "So.") * n) for n in range(1, 20))
            return [[(match.offset, match.message, match.replacements) for match in matches] for matches in found]

        with ThreadPoolExecutor(8) as clients:
            together = list(clients.map(check_all, range(8)))
        self.assertEqual(together, [check_all(0)] * 8)
        self.assertEqual(len(together[0][-1]), 38)
