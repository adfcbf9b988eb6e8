<?xml version="1.0" encoding="UTF-8"?>
<texte>
  <text id="room">Das Arbeitzimmer von {0} ist frei.</text>
  <text id="desks"><![CDATA[Freie <b>Arbeitplätze</b> im Heimatsland]]></text>
</texte>
