- name: lists the terms, worst first, as text and as JSON
  files: &posts
    posts/old-{1..3}.md: "여기서는 메서드의 동작을 살핀다. 그다음 메서드도 정리한다.\n\n여기서는 GitHub의 동작을 살핀다. 그다음 GitHub도 정리한다.\n"
    a.md: "이 메소드는 길다. 저 메소드도 길다.\n\n# 메소드\n"
    b.md: "\uFEFF코드는 Github에 있다.\r\n"
  steps:
    - gate: terms
      stdout:
        has: "method\n  메서드                ████████····    6 in 3 posts\n  메소드                ████········    3 in 1 post\n\nGitHub\n"
    - gate: terms --format json
      stdout:
        json:
          terms:
            - { term: method }
            - { term: GitHub, forms: [{ text: GitHub, uses: 6, posts: 3 }, { text: Github, uses: 1, posts: 1 }] }

- name: --choose saves the answers, previews the sweep, applies only those answers and does not ask again
  files:
    <<: *posts
    .gate.yml: "# 규칙\nterms:\n  - use: picker # 그대로\n    not: [피커]\n"
    c.md: "이 피커다.\n"
  steps:
    - gate: terms --choose
      input: "1\n1\nㅇ\nㅛ\n"
      stdout:
        has: ["메소드 → 메서드  2 places in 1 post\n      이 메서드는 길다.", +이 메서드는 길다. 저 메서드도 길다.]
      files:
        .gate.yml: |
          # 규칙
          terms:
            - use: picker # 그대로
              not: [피커]
            - use: 메서드
              not: [메소드]
            - use: GitHub
              not: [Github]
        a.md: "이 메서드는 길다. 저 메서드도 길다.\n\n# 메소드\n"
        b.md: "\uFEFF코드는 GitHub에 있다.\r\n"
      unchanged: c.md
    - { gate: terms --choose, input: '', stdout: "No term is left to choose for.\n" }

- name: $answers changes no post
  each:
    - { answers: a choice and a quit, input: "2\nㅂ\n\n", config: &chosen "terms:\n  - use: 메소드\n    not: [메서드]" }
    - { answers: a choice and the end of input, input: "2\n", config: *chosen }
    - { answers: keeping both after a wrong number, input: "7\nㅏ\nㄴ\n", config: 'keep: [메서드, 메소드]' }
  files: *posts
  steps:
    - gate: terms --choose
      input: $input
      status: 0
      files: { .gate.yml: "version: 1\n$config\n" }
      unchanged: [a.md, b.md, posts/old-1.md, posts/old-2.md, posts/old-3.md]

- name: a word with other meanings is replaced only after a yes of its own ($answer)
  each:
    - { answer: none, input: "1\n\n", then: { .gate.yml: "version: 1\nkeep: [수준]\n" } }
    - { answer: yes, input: "1\ny\ny\n", then: { a.md: "이 레벨은 높다.\n" } }
  files:
    posts/old-{1..3}.md: "여기서는 레벨의 동작을 살핀다. 그다음 레벨도 정리한다.\n"
    a.md: "이 수준은 높다.\n"
  steps:
    - { gate: terms --choose, input: $input, files: $then }

- name: terms $args is refused
  each: [{ args: --format xlsx }, { args: --choose --format csv }]
  files: *posts
  steps:
    - { gate: terms $args, status: 2, stdout: '' }

- name: the $format style sheet is enforced under extends
  each: [{ format: markdown, sheet: sheet.md }, { format: csv, sheet: sheet.csv }]
  files: *posts
  steps:
    - { gate: terms --format $format, saveAs: $sheet }
    - write: { posts: null, b.md: null, .gate.yml: 'extends: [./$sheet]', a.md: "이 메소드는 Github에 있다.\n" }
      gate: check --fix
      files: { a.md: "이 메서드는 GitHub에 있다.\n" }
      unchanged: $sheet
