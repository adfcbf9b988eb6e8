#set text(lang: "de")
= Überblick <eins>
Das *Arbeit-?zimmer* ist $3 dot 4$ Meter groß. // Notiz
Im Heimatsland#footnote[Siehe `code`.] gibt es neue Arbeitplätze.
