- id: fuge
  name: fuge
  description: Finds wrong linking elements in German compounds.
  language: rust
  entry: fuge check --skip-unrelated
  # fuge uses every core by itself.
  require_serial: true
