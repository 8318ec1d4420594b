- name: accepted findings stay accepted when $change
  each:
    - { change: nothing changes, edit: {} }
    - change: paragraphs swap
      edit: { a.md: "새 머리말이다.\n\n작은 화면에서는 피커가 아래에서 올라온다.\n\n날짜를 고르려면 피커와 로더를 함께 연다.\n" }
    - change: it is reflowed
      edit: { a.md: "날짜를\n고르려면\n피커와\n로더를\n함께\n연다. 작은 화면에서는 피커가 아래에서 올라온다.\n" }
    - change: a neighbour is fixed
      edit: { a.md: "날짜를 고르려면 피커와 loader를 함께 연다.\n\n좁은 화면에서는 피커가 아래에서 올라온다.\n" }
    - change: a paragraph moves to another post
      edit: { a.md: "날짜를 고르려면 피커와 로더를 함께 연다.\n", b.md: &second "작은 화면에서는 피커가 아래에서 올라온다.\n" }
  files: &site
    .gate.yml: "terms:\n  - use: picker\n    not: [피커]\n"
    a.md: &post "날짜를 고르려면 피커와 로더를 함께 연다.\n\n작은 화면에서는 피커가 아래에서 올라온다.\n"
  steps:
    - &accept { gate: baseline, status: 0 }
    - { write: $edit, check: [], findings: 0 }

- name: a finding is new when $change
  each:
    - change: a paragraph is copied
      edit: { a.md: "날짜를 고르려면 피커와 로더를 함께 연다.\n\n작은 화면에서는 피커가 아래에서 올라온다.\n\n날짜를 고르려면 피커와 로더를 함께 연다.\n" }
      place: { path: a.md, line: 5, text: 피커 }
    - change: a paragraph is copied to another post
      edit: { b.md: *second }
      place: { path: b.md, line: 1, text: 피커 }
    - change: a like sentence comes before it
      edit: { a.md: "넓은 화면에서는 피커가 아래에서 올라온다.\n\n날짜를 고르려면 피커와 로더를 함께 연다.\n\n작은 화면에서는 피커가 아래에서 올라온다.\n" }
      place: { path: a.md, line: 1, text: 피커 }
    - change: a new sentence takes its place
      edit: { a.md: "날짜를 고르려면 피커와 로더를 함께 연다.\n\n이제 피커를 닫는다.\n" }
      place: { path: a.md, line: 3, text: 피커 }
  files: *site
  steps:
    - *accept
    - { write: $edit, check: [], findings: [$place] }

- name: a renamed post keeps its entries, and --no-baseline shows them
  files: *site
  steps:
    - *accept
    - { write: { a.md: null, 글/b.md: *post }, check: [], findings: 0 }
    - { check: --no-baseline, findings: [{ path: 글/b.md, line: 1 }, { path: 글/b.md, line: 3 }] }

- name: --fix leaves accepted words alone, though it fixes all of their neighbours
  files: { <<: *site, a.md: "사과, 피커, 포도\n" }
  steps:
    - *accept
    - write:
        .gate.yml: 'terms: [{ use: picker, not: 피커 }, { use: apple, not: 사과 }, { use: grape, not: 포도 }]'
        a.md: "사과, 피커, 포도\n\n이제 피커를 닫는다.\n"
      gate: check --fix
      status: 0
      files: { a.md: "apple, 피커, grape\n\n이제 picker를 닫는다.\n" }

- name: with paths, only those posts are accepted anew
  files: *site
  steps:
    - *accept
    - { write: { b.md: "여기도 피커가 있다.\n", c.md: "끝으로 피커를 지운다.\n" }, gate: baseline b.md }
    - { check: [], findings: [{ path: c.md, line: 1 }] }

- name: $content stops a check
  each:
    - { content: '<<<<<<< HEAD', cause: damaged, rewrite: 0 }
    - { content: '{"version":1,"posts":{"a.md":{"피커":3}}}', cause: damaged, rewrite: 0 }
    - { content: '{"version":3}', cause: written by a newer, rewrite: 2 }
  files: { a.md: *post, .gate/baseline.json: "$content\n" }
  steps:
    - { gate: check, status: 2, stderr: { has: '.gate/baseline.json: $cause' } }
    - { gate: baseline, status: $rewrite }
