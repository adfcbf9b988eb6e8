"""LibreOffice's own LanguageTool client, pointed at `fuge serve`. Needs the Python that has UNO."""

import tempfile
import unittest
from pathlib import Path
from typing import Any

import uno
from office import libreoffice
from support import serving

# In the profile from the start, so that LibreOffice never turns to its default, which is a public service.
SETTINGS = """<oor:items xmlns:oor="http://openoffice.org/2001/registry">
<item oor:path="/org.openoffice.Office.Linguistic/GrammarChecking/LanguageTool">
<prop oor:name="BaseURL"><value>{address}/v2</value></prop><prop oor:name="IsEnabled"><value>true</value></prop>
</item></oor:items>"""


class LibreOffice(unittest.TestCase):
    services: Any

    @classmethod
    def setUpClass(cls) -> None:
        home = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        (home / "user").mkdir()
        settings = SETTINGS.format(address=cls.enterClassContext(serving(home)))
        (home / "user/registrymodifications.xcu").write_text(settings, encoding="utf-8")
        cls.services = cls.enterClassContext(libreoffice(home))

    def errors(self, text: str, language: str = "de", country: str = "DE") -> list[tuple[str, str]]:
        """The text under each error, and its first suggestion."""
        checker = self.services.createInstance("org.openoffice.lingu.LanguageToolGrammarChecker")
        units = text.encode("utf-16-le")
        locale = uno.createUnoStruct("com.sun.star.lang.Locale", language, country, "")
        found = checker.doProofreading("1", text, locale, 0, len(units) // 2, ()).aErrors
        self.assertTrue(all(error.aShortComment for error in found))
        marked = (units[2 * error.nErrorStart :][: 2 * error.nErrorLength].decode("utf-16-le") for error in found)
        return [(word, error.aSuggestions[0]) for word, error in zip(marked, found, strict=True)]

    def test_errors_are_at_their_place_whatever_stands_before_them(self) -> None:
        for before in ("", "😀 Über", "Müller & Söhne", "C++ und 1+1", "100%25 %C3 %", "a&language=en&level=3 &text=x"):
            self.assertEqual(
                self.errors(f"{before} Hier sind die Arbeitplätze im Heimatsland."),
                [("Arbeitplätze", "Arbeitsplätze"), ("Heimatsland", "Heimatland")],
                before,
            )

    def test_only_german_is_checked(self) -> None:
        self.assertEqual(self.errors("Arbeitzimmer", "de", "AT"), [("Arbeitzimmer", "Arbeitszimmer")])
        self.assertEqual(self.errors("Das Arbeitzimmer", "en", "US"), [])
