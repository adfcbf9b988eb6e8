# Räume
study = Das Arbeitzimmer
    .title = Im Heimatsland
jobs = { $n ->
    [one] Eine Stelle
   *[other] { $n } Arbeitplätze
}
