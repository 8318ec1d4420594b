# Not `language: node`: before 4.6.1, pre-commit installs such a hook with a flag that npm 12 refuses.
- id: loanword-gate
  name: loanword-gate
  description: Checks how Korean posts write English terms.
  entry: scripts/build/run-from-clone.js check
  args: [--] # or a file named -a.md would be an option
  language: script
  files: (?i)\.(md|mdx|markdown|qmd|rmd|mdoc|ya?ml|jsonc?|[ct]sv|txt)$
  require_serial: true
  verbose: true # or warnings would not be shown

- id: loanword-gate-fix
  name: loanword-gate --fix
  description: Checks how Korean posts write English terms, and applies the safe fixes.
  entry: scripts/build/run-from-clone.js check --fix
  args: [--]
  language: script
  files: (?i)\.(md|mdx|markdown|qmd|rmd|mdoc|ya?ml|jsonc?|[ct]sv|txt)$
  require_serial: true
  verbose: true
