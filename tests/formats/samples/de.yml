de:
  # Räume
  study: 'Das Arbeitzimmer'
  jobs: "%{count} Arbeitplätze"
  home: >
    Grüße aus dem
    Heimatsland
