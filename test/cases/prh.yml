- name: prh-case
  why: A prh rule means what it means to prh.
  files:
    .gate.yml: "version: 1\nextends: [./prh.yml]\n"
    prh.yml: "version: 1\nrules:\n  - expected: 미국\n    pattern: US\n"
    post.md: "지연은 30 us 정도다.\n"
  steps:
    - { gate: check --fix post.md, unchanged: post.md }

- name: prh-punctuation
  why: A prh rule means what it means to prh.
  files:
    .gate.yml: "version: 1\nextends: [./prh.yml]\n"
    prh.yml: "version: 1\nrules:\n  - expected: \"그러나\"\n    pattern: \"하지만,\"\n"
    post.md: "일은 하지만 자주 쉰다.\n"
  steps:
    - { gate: check --fix post.md, unchanged: post.md }

- name: prh-sentence
  why: A prh rule means what it means to prh.
  files:
    .gate.yml: "version: 1\nextends: [./prh.yml]\n"
    prh.yml: "version: 1\nrules:\n  - expected: 할 수 있습니다\n    pattern: 할수 있습니다\n"
    post.md: "여기서 할수 있습니다.\n"
  steps:
    - gate: check --fix post.md
      files: { post.md: "여기서 할 수 있습니다.\n" }

- name: prh-pattern-inside
  why: A prh rule means what it means to prh.
  files:
    .gate.yml: "version: 1\nextends: [./prh.yml]\n"
    prh.yml: "version: 1\nrules:\n  - expected: 스레드\n    pattern: /쓰레드/\n"
    post.md: "멀티쓰레드 환경이다.\n"
  steps:
    - gate: check --fix post.md
      files: { post.md: "멀티스레드 환경이다.\n" }

- name: prh's imports are followed, as $imports
  each:
    - { imports: ./rules/용어.yml, fixed: 미국의 스레드와 메서드 얘기다. }
    - { imports: '[{ path: rules/용어.yml, disableImports: true }]', fixed: 미국의 스레드와 함수꼴 얘기다. }
    - imports: '[{ path: rules/용어.yml, ignoreRules: ["/(?:실타래|가닥)/gmu", { expected: 메서드 }] }]'
      fixed: 미국의 가닥과 함수꼴 얘기다.
  files:
    .gate.yml: "extends: [./prh.yml]\n"
    prh.yml: "version: 1\nimports: $imports\nrules:\n  - { expected: 미국, pattern: US }\n"
    rules/용어.yml: |
      version: 1
      imports: [./more.yml]
      rules:
        - { expected: 스레드, patterns: [실타래, 가닥] }
        - { expected: 미국, pattern: 아메리카 }
    rules/more.yml: "version: 1\nrules:\n  - { expected: 메서드, pattern: 함수꼴 }\n"
    post.md: "US의 가닥과 함수꼴 얘기다. 아메리카의 일이다.\n"
  steps:
    - { gate: check --fix post.md, files: { post.md: "$fixed 아메리카의 일이다.\n" } }

- name: a prh import of $path is left out, and said to be
  each: [{ path: ./gone.yml }, { path: ../outside.yml }, { path: ./prh.yml }]
  files:
    site/.gate.yml: "extends: [./prh.yml]\n"
    site/prh.yml: "version: 1\nimports: [$path]\nrules:\n  - { expected: 미국, pattern: US }\n"
    outside.yml: "version: 1\nrules:\n  - { expected: 문서, pattern: 글 }\n"
    site/post.md: "US의 글이다.\n"
  steps:
    - gate: check --fix post.md
      cwd: site
      stderr: { has: 'prh.yml:2: this import is left out' }
      files: { site/post.md: "미국의 글이다.\n" }

- name: a prh file may be both imported and listed, as $listed
  each: [{ listed: './rules/a.yml, ./rules/b.yml' }, { listed: ./rules }]
  files:
    .gate.yml: "extends: [$listed]\n"
    rules/a.yml: "version: 1\nimports: [./b.yml]\n"
    rules/b.yml: "version: 1\nrules:\n  - { expected: 미국, pattern: US }\n"
    post.md: "US의 글이다.\n"
  steps:
    - { check: post.md, findings: 1 }
