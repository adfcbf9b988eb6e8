<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE">
<context>
    <name>Main</name>
    <message>
        <source>&amp;Study</source>
        <translation>Arbeit&amp;zimmer</translation>
    </message>
    <message numerus="yes">
        <source>%n jobs</source>
        <translation>
            <numerusform>%n Stelle im Heimatsland</numerusform>
            <numerusform>%n Arbeitplätze</numerusform>
        </translation>
    </message>
</context>
</TS>
