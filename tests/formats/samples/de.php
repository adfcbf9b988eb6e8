<?php

// Geburttag
return [
    'room' => 'Das Arbeitzimmer von :name ist frei.',
    'more' => ['desks' => "Ein Platz|:count Arbeitplätze", 'home' => 'Geht\'s im Heimatsland?'],
];
