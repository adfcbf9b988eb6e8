- id: fuge
  name: fuge
  description: Finds German compounds that are written apart or wrongly linked.
  language: rust
  entry: fuge check --skip-unrelated
  # fuge uses every core by itself.
  require_serial: true
