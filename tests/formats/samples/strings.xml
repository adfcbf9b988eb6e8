<?xml version="1.0" encoding="utf-8"?>
<resources>
    <string name="study">"Geht\'s ins <b>Arbeitzimmer</b>?"</string>
    <plurals name="jobs">
        <item quantity="one">%1$d Stelle im Heimatsland</item>
        <item quantity="other">%1$d Arbeitplätze</item>
    </plurals>
</resources>
