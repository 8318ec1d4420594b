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

- name: a settled error is listed once, marked, explained, and never recommended ($error)
  each:
    - { error: 메세지, right: 메시지 }
    - { error: 어플리케이션, right: 애플리케이션 }
    - { error: Github, right: GitHub }
    - { error: 데이터 베이스, right: 데이터베이스 }
  files:
    posts/old-{1..3}.md: "여기서는 $error의 동작을 살핀다. 그다음 $error도 정리한다.\n"
    a.md: "여기서는 $right의 동작을 살핀다.\n"
  steps:
    - { check: ., findings: 0 }
    - gate: terms
      stdout: { has: ['6 in 3 posts  (an error)', '$error → $right  6 times in 3 posts'] }
    - gate: terms --format json
      stdout:
        has: '{"text":"$error","uses":6,"posts":3,"error":true}'
        json: { errors: [{ text: $error, replacement: $right, uses: 6, posts: 3 }] }
    - { gate: terms --format csv, stdout: { has: ',$right,$error,,spelling' } }
    - { gate: explain $error, stdout: { has: '$error is an error for $right, but the site has settled on it' } }
    - { gate: terms --choose, input: "s\n", stdout: { has: (1/1) $error → $right } }

- name: an error is not brought up where $reason
  each:
    - { reason: it is kept, config: 'keep: [메세지]' }
    - { reason: a term asks for it, config: 'terms: [{ use: 메세지, not: [메시지] }]' }
    - { reason: a guide asks for it, config: 'guides: [guide.md]' }
    - { reason: spelling is off, config: 'checks: { spelling: off }' }
  files:
    .gate.yml: $config
    posts/old-{1..3}.md: "여기서는 메세지의 동작을 살핀다. 그다음 메세지도 정리한다.\n"
    guide.md: "| 영어 | 한국어 |\n| - | - |\n| message | 메세지 |\n"
  steps:
    - { gate: terms, stdout: "No term is written in more than one way.\n" }

- name: the right form leads an error that is commoner, and one that nobody has written yet
  files:
    a.md: "이 메세지와 그 메세지와 저 message를 본다. 이 포탈과 그 포탈과 저 포털을 본다.\n"
  steps:
    - gate: terms --choose
      input: "q\n"
      stdout: { matches: '1  메시지 .*\n  2  메세지 .*\(an error\)' }
    - { gate: terms --format csv, stdout: { has: 'message,메시지,메세지', lacks: ['message,메세지', 'portal,포탈'] } }
