- name: gate $args prints its usage
  each:
    - { args: [--help], status: 0, usage: 'Usage: gate COMMAND' }
    - { args: [], status: 2, usage: 'Usage: gate COMMAND' }
    - { args: [check, --help], status: 0, usage: '^Usage: gate check' }
    - { args: [help, learn, --lang, ko], status: 0, usage: '^사용법: gate learn' }
  steps:
    - { gate: $args, status: $status, stdout: { matches: $usage }, stderr: '' }

- name: help on an unknown command is refused
  steps:
    - { gate: help chekc, status: 2, stdout: '', stderr: { has: unknown command "chekc" } }

- name: check $args is refused
  each:
    - { args: --diff --fix, message: --diff does not go with --fix }
    - { args: --interactive --staged, message: --interactive does not go with --staged }
    - { args: '-', message: &stdin 'standard input needs --stdin-filename NAME, and no other path' }
    - { args: --stdin-filename a.md b.md, message: *stdin }
  files: &picker { .gate.yml: "terms:\n  - use: picker\n    not: [피커]\n" }
  steps:
    - { gate: check $args, status: 2, stderr: "gate: $message\n" }

- name: $fault stops the check before any write
  each:
    - { fault: an unknown key, path: .gate.yml, text: "keep: []\nexculde: [a]\n", message: ':2: unknown key "exculde"' }
    - { fault: a broken pattern, path: .gate.yml, text: "terms:\n  - use: a\n    not: [\"/(/\"]\n", message: ':2: ' }
    - { fault: a missing guide, path: .gate.yml, text: "guides: [style.md]\n", message: ': the guide style.md does not exist' }
    - { fault: a damaged habit, path: .gate/habit.json, text: '{"version":1', message: ': damaged' }
    - { fault: a newer calibration, path: .gate/calibration.json, text: '{"version":99}', message: ': written by a newer' }
  files: { <<: *picker, a.md: "피커를 연다.\n", $path: $text }
  steps:
    - { gate: check --fix, status: 2, stderr: { has: $path$message }, unchanged: a.md }

- name: a term that a line break splits never costs a line
  files:
    .gate.yml: 'terms: [{ use: PR, not: 풀 리퀘스트, reads: 피알 }]'
    a.md: "> 새 풀\n> 리퀘스트를 연다.\n\n또 풀\n리퀘스트를 연다.\n"
  steps:
    - { gate: check --fix, files: { a.md: { matches: '^(.*\n){5}$' } } }

- name: terms that undo each other change nothing
  files:
    .gate.yml: "terms:\n  - { use: 사과, not: /포도(?=를)/ }\n  - { use: 포도, not: /사과(?=를)/ }\n"
    a.md: "사과를 먹는다.\n"
  steps:
    - { gate: check --fix, status: 2, stderr: { has: 'a.md: each fix leads to another' }, unchanged: a.md }

- name: --interactive saves the answers
  files: { <<: *picker, a.md: "피커를 연다.\n\n피커를 연다.\n" }
  steps:
    - { gate: check --interactive, input: "f\ns\n", status: 1, files: { a.md: "picker를 연다.\n\n피커를 연다.\n" } }

- name: standard input is checked under its name
  files: { <<: *picker, a.md: "picker를 연다.\n" }
  steps:
    - { check: --stdin-filename new/a.mdx, input: "{피커}\n\n피커를 연다.\n", findings: [{ path: new/a.mdx, line: 3 }] }

- name: fixed and remaining findings are listed in reading order
  files: { <<: *picker, a.md: "\"피커\"라고 쓰고 피커를 연다.\n" }
  steps:
    - { check: --fix, findings: [{ column: 2, action: report }, { column: 11, action: fix }] }
