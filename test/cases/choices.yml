- name: the habit does not lead into a form that a rule is against
  files:
    .gate.yml: 'terms: [{ use: 함수, not: [메소드], severity: warning }]'
    posts/p{1..10}.md: { times: 4, text: "이 메소드는 값 {n}개를 읽는다.\n\n" }
    posts/n.md: "이 메서드는 느리다.\n"
  steps:
    - { gate: check --fix posts/n.md, files: { posts/n.md: { lacks: 메소드 } } }

- name: a choice does not join a term that only warns
  repository: true
  files:
    .gate.yml: "terms:\n  - use: 메서드\n    not: [멤버 함수]\n    severity: warning\n"
    posts/p{1..3}.md: "메서드를 부른다.\n\n메서드가 끝난다.\n"
    posts/n.md: "메소드를 부른다.\n"
  steps:
    - gate: terms --choose
      input: "1\ny\n"
      files: { .gate.yml: { has: 메소드 }, posts/n.md: "메서드를 부른다.\n" }
