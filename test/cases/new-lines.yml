- name: a paragraph that is wrapped anew is not new, even where one of its old lines recurs by chance
  repository: true
  files:
    .gate.yml: 'terms: [{ use: picker, not: [피커] }]'
    a.md: "날짜는 피커에서\n고른다.\n시간도 여기서 고른다.\n"
  steps:
    - { stage: { a.md: "날짜는 피커에서 고른다. 시간도 여기서\n고른다.\n" }, check: --staged, findings: 0 }
    - { stage: { a.md: "날짜는 피커에서 고른다. 시각도 여기서\n고른다.\n" }, check: --staged, findings: [{ line: 1 }] }

- name: an unchanged line between two changed ones is not new
  repository: true
  files:
    .gate.yml: 'terms: [{ use: picker, not: [피커] }]'
    a.md: "하나\n\n옛 피커다.\n둘\n"
  steps:
    - { git: config diff.suppressBlankEmpty true }
    - { stage: { a.md: "새 피커다.\n\n옛 피커다.\n또 피커다.\n" }, check: --staged, findings: [{ line: 1 }, { line: 4 }] }

- name: a rewrapped paragraph stays old beside an unchanged line and a new one
  repository: true
  files:
    .gate.yml: 'terms: [{ use: picker, not: [피커] }]'
    a.md: "이 피커를 부르면\n값이 온다.\n끝이다.\n\n다음 문단이다.\n"
  steps:
    - { stage: { a.md: "이 피커를\n부르면 값이 온다.\n끝이다.\n새 문장이다.\n다음 문단이다.\n" }, check: --staged, findings: 0 }
