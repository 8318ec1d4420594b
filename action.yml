name: loanword-gate
description: Holds a Korean site to its habit of writing a term in English or in Hangul.
branding:
  icon: book-open
  color: blue

inputs:
  paths:
    description: Files or folders to check, one on each line. Left out, all that .gate.yml admits.
  working-directory:
    description: The site's folder.
    default: .
  since:
    description: A git ref. Only lines changed since then are checked, so the checkout must have its history.
  max-warnings:
    description: Fail when there are more warnings than this.
  lang:
    description: The language of messages, en or ko.
  allow-origin:
    description: A model server to which drafts may go.
  sarif-file:
    description: Also write a SARIF log to this file, relative to the working directory.

runs:
  using: composite
  steps:
    - shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        INPUT_PATHS: ${{ inputs.paths }}
        INPUT_SINCE: ${{ inputs.since }}
        INPUT_MAX_WARNINGS: ${{ inputs.max-warnings }}
        INPUT_LANG: ${{ inputs.lang }}
        INPUT_ALLOW_ORIGIN: ${{ inputs.allow-origin }}
        INPUT_SARIF_FILE: ${{ inputs.sarif-file }}
      run: bash "$GITHUB_ACTION_PATH/scripts/action.sh"
