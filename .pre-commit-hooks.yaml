- id: loanword-gate
  name: loanword-gate
  description: Checks how Korean posts write English terms.
  entry: gate check
  language: node
  files: (?i)\.(md|mdx|markdown|qmd|rmd|mdoc)$
  require_serial: true
  verbose: true # or warnings would not be shown

- id: loanword-gate-fix
  name: loanword-gate --fix
  description: Checks how Korean posts write English terms, and applies the safe fixes.
  entry: gate check --fix
  language: node
  files: (?i)\.(md|mdx|markdown|qmd|rmd|mdoc)$
  require_serial: true
  verbose: true
