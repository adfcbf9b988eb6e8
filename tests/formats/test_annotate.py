"""What `fuge annotate` writes, as headless LibreOffice reads it. Needs the Python that has UNO."""

import contextlib
import subprocess
import tempfile
import unittest
import zipfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import uno
from office import libreoffice
from support import FUGE, environment

FIXES = {
    "Arbeitzimmer": "Arbeitszimmer",
    "Heimatsland": "Heimatland",
    "Sicherheits Fehler": "Sicherheitsfehler",
    "Arbeitplätze": "Arbeitsplätze",
    "Geburttag": "Geburtstag",
    "Übungaufgabe": "Übungsaufgabe",
    "Entwicklungarbeit": "Entwicklungsarbeit",
    "Zeitungartikel": "Zeitungsartikel",
    "3 Zimmer Wohnung": "3-Zimmer-Wohnung",
    "Open Source-Software": "Open-Source-Software",
    "Vor und Nachteile": "Vor- und Nachteile",
    "PDF- Datei": "PDF-Datei",
}

OPEN_XML = "http://schemas.openxmlformats.org"
RELATIONS = f"{OPEN_XML}/officeDocument/2006/relationships"
ANNA = 'w:author="Anna" w:date="2024-05-01T10:00:00Z"'


def run(text: str, properties: str = "") -> str:
    return f'<w:r><w:rPr>{properties}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def paragraph(*runs: str) -> str:
    return f"<w:p>{''.join(runs)}</w:p>"


def member(root: str, content: str) -> str:
    return f'<w:{root} xmlns:w="{OPEN_XML}/wordprocessingml/2006/main" xmlns:r="{RELATIONS}">{content}</w:{root}>'


def relationships(targets: dict[str, str]) -> str:
    items = (f'<Relationship Id="{kind}" Type="{RELATIONS}/{kind}" Target="{to}"/>' for kind, to in targets.items())
    return f'<Relationships xmlns="{OPEN_XML}/package/2006/relationships">{"".join(items)}</Relationships>'


def write_letter(path: Path, *, is_reviewed: bool) -> None:
    """As Word writes one. A reviewed letter has a tracked insertion, a deletion and a comment."""
    late = run("Zum Geburttag kam niemand.")
    if is_reviewed:
        deleted = f'<w:del w:id="2" {ANNA}><w:r><w:delText>Leider.</w:delText></w:r></w:del>'
        late = f'<w:commentRangeStart w:id="0"/><w:ins w:id="1" {ANNA}>{late}</w:ins>{deleted}'
        late += '<w:commentRangeEnd w:id="0"/><w:r><w:commentReference w:id="0"/></w:r>'
    cell = f"<w:tc>{paragraph(run('Freie Arbeitplätze &amp; &lt;mehr&gt;'))}</w:tc>"
    body = [
        paragraph(run("Das "), run("Arbeit", "<w:b/>"), run("zimmer", "<w:i/>"), run(" liegt im Heimatsland.")),
        paragraph(run("Ein Sicherheits "), run("Fehler", "<w:i/>"), run(" trat auf.")),
        f'<w:tbl><w:tblGrid><w:gridCol w:w="5000"/></w:tblGrid><w:tr>{cell}</w:tr></w:tbl>',
        paragraph(late),
        paragraph(run("Eine 3 Zim"), run("mer"), run(" "), run("Wohnung hat Vor"), run(" und Nachteile.")),
        paragraph(run("Die Open"), run(" Source-Software liest die PDF- "), run("Datei ein.")),
        paragraph('<w:r><w:tab/><w:t>Die Übungaufgabe</w:t><w:br/></w:r><w:r><w:footnoteReference w:id="2"/></w:r>'),
        '<w:sectPr><w:headerReference w:type="default" r:id="header"/></w:sectPr>',
    ]
    separators = '<w:footnote w:type="separator" w:id="0"><w:p/></w:footnote>'
    separators += '<w:footnote w:type="continuationSeparator" w:id="1"><w:p/></w:footnote>'
    footnote = f'<w:footnote w:id="2">{paragraph(run("Nach langer Entwicklungarbeit."))}</w:footnote>'
    members = {
        "footnotes": member("footnotes", separators + footnote),
        "header": member("hdr", paragraph(run("Aus einem Zeitungartikel"))),
    }
    if is_reviewed:
        members["comments"] = member("comments", f'<w:comment w:id="0" {ANNA}>{paragraph(run("Echt?"))}</w:comment>')
    kind = "application/vnd.openxmlformats-officedocument.wordprocessingml"
    types = [f'<Override PartName="/word/{name}.xml" ContentType="{kind}.{name}+xml"/>' for name in members]
    types.append(f'<Override PartName="/word/document.xml" ContentType="{kind}.document.main+xml"/>')
    types.append('<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>')
    with zipfile.ZipFile(path, "w") as archive:
        namespace = f"{OPEN_XML}/package/2006/content-types"
        archive.writestr("[Content_Types].xml", f'<Types xmlns="{namespace}">{"".join(types)}</Types>')
        archive.writestr("_rels/.rels", relationships({"officeDocument": "word/document.xml"}))
        archive.writestr("word/_rels/document.xml.rels", relationships({name: f"{name}.xml" for name in members}))
        archive.writestr("word/document.xml", member("document", f"<w:body>{''.join(body)}</w:body>"))
        for name, xml in members.items():
            archive.writestr(f"word/{name}.xml", xml)


def items(collection: Any) -> Iterator[Any]:
    enumeration = collection.createEnumeration()
    while enumeration.hasMoreElements():
        yield enumeration.nextElement()


def all_text(document: Any) -> str:
    header = document.StyleFamilies.getByName("PageStyles").getByName("Standard").HeaderText
    return "\n".join(text.String for text in [document.Text, header, *document.Footnotes])


class Annotate(unittest.TestCase):
    home: Path
    services: Any

    @classmethod
    def setUpClass(cls) -> None:
        cls.home = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        cls.services = cls.enterClassContext(libreoffice(cls.home))

    @contextlib.contextmanager
    def opened(self, path: Path, command: str = "") -> Iterator[Any]:
        desktop = self.services.createInstance("com.sun.star.frame.Desktop")
        document = desktop.loadComponentFromURL(path.as_uri(), "_blank", 0, ())
        try:
            if command:
                dispatcher = self.services.createInstance("com.sun.star.frame.DispatchHelper")
                dispatcher.executeDispatch(document.CurrentController.Frame, f".uno:{command}", "", 0, ())
            yield document
        finally:
            document.close(True)

    def text_after(self, path: Path, command: str) -> str:
        with self.opened(path, f"{command}AllTrackedChanges") as document:
            self.assertEqual(list(items(document.Redlines)), [])
            return all_text(document)

    def annotated(self, path: Path) -> Path:
        copy, before = path.with_suffix(".out.docx"), path.read_bytes()
        done = subprocess.run([FUGE, "annotate", path, copy], env=environment(self.home), capture_output=True)
        self.assertLess(done.returncode, 2, done.stderr)
        self.assertEqual(path.read_bytes(), before)
        return copy

    def letter(self, name: str, *, is_reviewed: bool) -> Path:
        write_letter(self.home / name, is_reviewed=is_reviewed)
        return self.home / name

    def assert_round_trip(self, path: Path) -> None:
        copy = self.annotated(path)
        self.assertEqual(self.text_after(copy, "Reject"), self.text_after(path, "Reject"))
        fixed = self.text_after(path, "Accept")
        for wrong, right in FIXES.items():
            self.assertIn(wrong, fixed)
            fixed = fixed.replace(wrong, right)
        self.assertEqual(self.text_after(copy, "Accept"), fixed)

    def test_rejecting_gives_the_old_text_and_accepting_the_fixed_one(self) -> None:
        self.assert_round_trip(self.letter("new.docx", is_reviewed=False))
        self.assert_round_trip(self.letter("reviewed.docx", is_reviewed=True))

    def test_a_file_that_libreoffice_saved_keeps_its_other_members(self) -> None:
        saved = self.home / "saved.docx"
        with self.opened(self.letter("first.docx", is_reviewed=True)) as document:
            as_word = uno.createUnoStruct("com.sun.star.beans.PropertyValue", "FilterName", 0, "MS Word 2007 XML", 0)
            document.storeToURL(saved.as_uri(), (as_word,))
        self.assert_round_trip(saved)
        with zipfile.ZipFile(saved) as old, zipfile.ZipFile(saved.with_suffix(".out.docx")) as new:
            self.assertEqual(new.namelist(), old.namelist())
            changed = {Path(name).stem for name in old.namelist() if old.read(name) != new.read(name)}
        self.assertEqual(changed, {"document", "comments", "footnotes", "header1"})

    def test_earlier_changes_and_comments_stay_beside_the_new_ones(self) -> None:
        with self.opened(self.annotated(self.letter("both.docx", is_reviewed=True))) as document:
            changes = {(change.RedlineAuthor, change.RedlineType) for change in items(document.Redlines)}
            comments = [(comment.Author, comment.Content) for comment in items(document.TextFields)]
        self.assertEqual(changes, {(author, kind) for author in ("Anna", "fuge") for kind in ("Insert", "Delete")})
        self.assertIn(("Anna", "Echt?"), comments)
        reasons = [text for author, text in comments if author == "fuge"]
        self.assertEqual(len(reasons), len(FIXES))
        self.assertTrue(any("„Arbeit“ takes -s" in reason for reason in reasons), reasons)

    def test_formatting_stays_where_a_word_spans_runs(self) -> None:
        copy = self.annotated(self.letter("styled.docx", is_reviewed=False))
        with self.opened(copy, "AcceptAllTrackedChanges") as document:
            portions = [portion for block in list(items(document.Text))[:2] for portion in items(block)]
            bold = "".join(portion.String for portion in portions if portion.CharWeight > 100)
            italic = "".join(portion.String for portion in portions if portion.CharPosture.value == "ITALIC")
        self.assertEqual((bold, italic), ("Arbeits", "zimmerfehler"))


if __name__ == "__main__":
    unittest.main()
