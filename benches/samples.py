"""The same paragraphs in every format that fuge reads."""

import io
import re
import zipfile
from collections.abc import Sequence
from dataclasses import dataclass, field


@dataclass
class Template:
    """`unit` is repeated for each paragraph, with the text for `§` and the paragraph's number for `№`."""

    file: str
    unit: str
    head: str = ""
    tail: str = ""
    # For an archive: the name of the part that holds the text.
    part: str = ""
    other_parts: dict[str, str] = field(default_factory=dict)

    def text(self, paragraphs: Sequence[str]) -> bytes:
        units = (self.unit.replace("№", str(n)).replace("§", text) for n, text in enumerate(paragraphs, 1))
        return (self.head + "".join(units) + self.tail).encode()

    def fill(self, paragraphs: Sequence[str]) -> bytes:
        content = self.text(paragraphs)
        if not self.part:
            return content
        archive = io.BytesIO()
        with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as parts:
            parts.writestr(self.part, content)
            for name, other in self.other_parts.items():
                parts.writestr(name, other)
        return archive.getvalue()


def plain(paragraph: str) -> str:
    """Without the characters that some format would need escaped."""
    return re.sub(r"[^\w ,.;!?()„“-]|_", "", paragraph).strip(" .-") + "."


SOURCE = "The text of this unit, as it was before translation, number №."
WORD = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
ODF = "urn:oasis:names:tc:opendocument:xmlns"

TEMPLATES = {
    "Plain text": Template("a.txt", "§\n\n"),
    "Markdown": Template("a.md", "**Absatz №** §\n\n"),
    "MDX": Template("a.mdx", "<Note n={№}>\n§\n</Note>\n\n"),
    "HTML": Template("a.html", '<p id="p№">§</p>\n', '<!doctype html><html lang="de"><body>\n'),
    "LaTeX": Template("a.tex", "\\emph{Absatz №} §\n\n", "\\begin{document}\n", "\\end{document}\n"),
    "Typst": Template("a.typ", "*Absatz №* §\n\n"),
    "reStructuredText": Template("a.rst", "**Absatz №** §\n\n"),
    "AsciiDoc": Template("a.adoc", "*Absatz №* §\n\n"),
    "DocBook": Template("a.dbk", "<para><emphasis>Absatz №</emphasis> §</para>\n", "<article>\n", "</article>\n"),
    "DITA": Template("a.dita", "<p><b>Absatz №</b> §</p>\n", "<topic><body>\n", "</body></topic>\n"),
    "Other XML": Template("de.xml", '<text id="u№">§</text>\n', "<texte>\n", "</texte>\n"),
    "SRT": Template("a.srt", "№\n00:00:01,000 --> 00:00:02,000\n§\n\n"),
    "WebVTT": Template("a.vtt", "00:01.000 --> 00:02.000\n§\n\n", "WEBVTT\n\n"),
    "PO": Template("de.po", f'msgid "{SOURCE}"\nmsgstr "§"\n\n'),
    "XLIFF 1.2": Template(
        "de.xlf",
        f'<trans-unit id="u№"><source>{SOURCE}</source><target>§</target></trans-unit>\n',
        '<xliff version="1.2"><file source-language="en" target-language="de"><body>\n',
        "</body></file></xliff>\n",
    ),
    "XLIFF 2": Template(
        "de.xliff",
        f'<unit id="u№"><segment><source>{SOURCE}</source><target>§</target></segment></unit>\n',
        '<xliff version="2.0" srcLang="en" trgLang="de"><file id="f">\n',
        "</file></xliff>\n",
    ),
    "TMX": Template(
        "a.tmx",
        f'<tu tuid="u№"><tuv xml:lang="en"><seg>{SOURCE}</seg></tuv><tuv xml:lang="de"><seg>§</seg></tuv></tu>\n',
        '<tmx version="1.4"><header srclang="en"/><body>\n',
        "</body></tmx>\n",
    ),
    "Android": Template("values-de/strings.xml", '<string name="u№">§</string>\n', "<resources>\n", "</resources>\n"),
    "Qt": Template(
        "de.ts",
        f"<message><source>{SOURCE}</source><translation>§</translation></message>\n",
        '<TS version="2.1" language="de"><context><name>Main</name>\n',
        "</context></TS>\n",
    ),
    "RESX": Template("a.de.resx", '<data name="u№"><value>§</value></data>\n', "<root>\n", "</root>\n"),
    "JSON": Template("de.json", '"u№": "§",\n', "{\n", '"end": "Ende"}\n'),
    "ARB": Template("app_de.arb", '"u№": "§",\n', "{\n", '"@@locale": "de"}\n'),
    "YAML": Template("de.yaml", '  u№: "§"\n', "de:\n"),
    "Properties": Template("a_de.properties", "u№=§\n"),
    "Fluent": Template("de.ftl", "u№ = §\n"),
    "Apple strings": Template("de.lproj/a.strings", '/* Label № */\n"u№" = "§";\n'),
    "Apple stringsdict": Template(
        "de.lproj/a.stringsdict",
        "<key>u№</key><dict><key>NSStringLocalizedFormatKey</key><string>§</string></dict>\n",
        "<plist><dict>\n",
        "</dict></plist>\n",
    ),
    "Xcode catalogue": Template(
        "a.xcstrings",
        f'"{SOURCE}": ' + '{"localizations": {"de": {"stringUnit": {"state": "translated", "value": "§"}}}},\n',
        '{"sourceLanguage": "en", "strings": {\n',
        '"End": {}}}\n',
    ),
    "PHP": Template("de.php", "    'u№' => '§',\n", "<?php\nreturn [\n", "];\n"),
    "INI": Template("de-DE.ini", 'U№="§"\n'),
    "CSV": Template("a.csv", f'u№,"{SOURCE}","§"\n', "key,en,de\n"),
    "TSV": Template("a.tsv", f"u№\t{SOURCE}\t§\n", "key\ten\tde\n"),
    "XLSX": Template(
        "a.xlsx",
        f'<row><c t="str"><v>{SOURCE}</v></c><c t="inlineStr"><is><t>§</t></is></c></row>',
        '<worksheet><sheetData><row><c t="str"><v>en</v></c><c t="str"><v>de</v></c></row>',
        "</sheetData></worksheet>",
        "xl/sheet.xml",
        {
            "xl/workbook.xml": '<workbook><sheets><sheet name="Texte" id="a"/></sheets></workbook>',
            "xl/_rels/workbook.xml.rels": '<Relationships><Relationship Id="a" Target="sheet.xml"/></Relationships>',
        },
    ),
    "DOCX": Template(
        "a.docx",
        "<w:p><w:r><w:t>§</w:t></w:r></w:p>",
        f'<w:document xmlns:w="{WORD}"><w:body>',
        "</w:body></w:document>",
        "word/document.xml",
        {"[Content_Types].xml": "<Types/>"},
    ),
    "ODT": Template(
        "a.odt",
        "<text:p>§</text:p>",
        f'<office:document-content xmlns:office="{ODF}:office:1.0" xmlns:text="{ODF}:text:1.0">'
        "<office:body><office:text>",
        "</office:text></office:body></office:document-content>",
        "content.xml",
    ),
}
