- name: a paragraph that is wrapped anew is not new, even where one of its old lines recurs by chance
  pending: true
  repository: true
  files:
    .gate.yml: 'terms: [{ use: picker, not: [피커] }]'
    a.md: "날짜는 피커에서\n고른다.\n시간도 여기서 고른다.\n"
  steps:
    - { stage: { a.md: "날짜는 피커에서 고른다. 시간도 여기서\n고른다.\n" }, check: --staged, findings: 0 }
