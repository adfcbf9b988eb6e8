"""Fixes each sample with the command line, and hands the result to a parser that is not fuge's."""

import configparser
import csv
import json
import os
import plistlib
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from xml.etree import ElementTree

import docutils.core
import docx
import fluent.syntax
import html5lib
import javaproperties
import markdown_it
import odf.opendocument
import odf.text
import openpyxl
import openstep_plist
import srt
import typst
import webvtt
import yaml
from pylatexenc.latexwalker import LatexWalker

FUGE, TOOLS = sys.argv[1:]
PLANTED = ["Arbeitplätze", "Arbeitzimmer", "Heimatsland"]


def parse_fluent(text):
    assert not any(isinstance(entry, fluent.syntax.ast.Junk) for entry in fluent.syntax.parse(text).body)


def run_node(script: str, text: str) -> bytes:
    return subprocess.check_output(["node", "-e", script], cwd=TOOLS, env=os.environ | {"TEXT": text})


def parse_mdx(text):
    run_node("import('@mdx-js/mdx').then(mdx => mdx.compile(process.env.TEXT))", text)


def parse_asciidoc(text: str) -> None:
    html = run_node("require('@asciidoctor/core').convert(process.env.TEXT).then(console.log)", text)
    assert b"<strong>Arbeitszimmer</strong>" in html and b'href="#Arbeitraum"' in html


def parse_table(text: str, delimiter: str) -> None:
    assert {len(row) for row in csv.reader(text.splitlines(), delimiter=delimiter, strict=True)} == {3}


def parse_markdown(text):
    html = markdown_it.MarkdownIt().enable("table").render(text)
    assert "<strong>Arbeitszimmer</strong>" in html and '<a href="land.md">' in html and "<table>" in html


PARSERS = {
    ".po": lambda text: subprocess.run(["msgfmt", "-c", "-o", os.devnull, "-"], input=text.encode(), check=True),
    **dict.fromkeys([".xlf", ".tmx", ".xml", ".ts", ".resx", ".dbk", ".dita"], ElementTree.fromstring),
    **dict.fromkeys([".json", ".arb", ".xcstrings"], json.loads),
    ".yml": yaml.safe_load,
    ".properties": javaproperties.loads,
    ".ftl": parse_fluent,
    ".md": parse_markdown,
    ".mdx": parse_mdx,
    ".html": html5lib.HTMLParser(strict=True).parse,
    ".tex": lambda text: LatexWalker(text, tolerant_parsing=False).get_latex_nodes(),
    ".typ": lambda text: typst.compile(text.encode(), ignore_system_fonts=True),
    ".rst": lambda text: docutils.core.publish_doctree(text, settings_overrides={"halt_level": 1}),
    ".srt": lambda text: list(srt.parse(text)),
    ".vtt": webvtt.from_string,
    ".txt": str,
    ".strings": lambda text: openstep_plist.loads("{" + text + "}"),
    ".stringsdict": lambda text: plistlib.loads(text.encode()),
    ".csv": lambda text: parse_table(text, ","),
    ".tsv": lambda text: parse_table(text, "\t"),
    ".php": lambda text: run_node("new (require('php-parser'))().parseCode(process.env.TEXT)", text),
    ".ini": lambda text: configparser.ConfigParser().read_string(text),
    ".adoc": parse_asciidoc,
}


def check(path, *options):
    result = subprocess.run([FUGE, "check", "--format", "json", *options, path], capture_output=True, check=False)
    assert result.returncode in (0, 1), result.stderr
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_fix(path):
    assert sorted(finding["text"] for finding in check(path)) == PLANTED
    check(path, "--fix")
    # Whether the third is certain enough to fix is for the rules to say.
    assert {finding["text"] for finding in check(path)} <= {"Heimatsland"}
    fixed = path.read_bytes()
    check(path, "--fix")
    assert path.read_bytes() == fixed
    PARSERS[path.suffix](path.read_text(encoding="utf-8"))


def write_docx(path):
    document = docx.Document()
    document.add_heading("Überblick")
    paragraph = document.add_paragraph("Das ")
    paragraph.add_run("Arbeit").bold = True
    paragraph.add_run("zimmer ist hell.")
    document.save(path)


def write_odt(path):
    document = odf.opendocument.OpenDocumentText()
    document.text.addElement(odf.text.H(outlinelevel=1, text="Überblick"))
    paragraph = odf.text.P(text="Das ")
    paragraph.addElement(odf.text.Span(text="Arbeit"))
    paragraph.addText("zimmer ist hell.")
    document.text.addElement(paragraph)
    document.save(path)


def test_office(path):
    before = path.read_bytes()
    found = check(path, "--fix")
    assert [(finding["unit"], finding["text"]) for finding in found] == [("2", "Arbeitzimmer")], found
    assert path.read_bytes() == before


def test_workbook(path: Path) -> None:
    workbook = openpyxl.Workbook()
    sheet = workbook.create_sheet("Menü")
    for row in [["Texte"], [], ["Nr", "English", "Deutsch"], [1, "The study", "Das Arbeitzimmer"]]:
        sheet.append(row)
    workbook.save(path)
    assert [(finding["unit"], finding["source"]) for finding in check(path)] == [("Menü!C4", "The study")]


with tempfile.TemporaryDirectory() as scratch:
    os.environ["XDG_CONFIG_HOME"] = scratch
    for sample in sorted(Path(__file__).with_name("samples").iterdir()):
        print(sample.name, flush=True)
        test_fix(Path(shutil.copy(sample, scratch)))
    for name, write in [("brief.docx", write_docx), ("brief.odt", write_odt)]:
        print(name, flush=True)
        write(str(Path(scratch, name)))
        test_office(Path(scratch, name))
    test_workbook(Path(scratch, "texte.xlsx"))
