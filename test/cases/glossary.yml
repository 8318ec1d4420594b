- name: a side column titled $title is not the wanted form when it holds $cell
  why: Following the 번역 column passes, and so does refusing the table.
  each:
    - { title: 확정, cell: O }
    - { title: 확정, cell: 'TRUE' }
    - { title: approved, cell: 'TRUE' }
    - { title: 표준, cell: Y }
    - { title: 채택, cell: 완료 }
    - { title: 확정자, cell: 김민수 }
    - { title: 표준 문서, cell: 국립국어원 }
  files:
    .gate.yml: 'extends: [./g.csv]'
    g.csv: "원문,번역,$title\nmethod,메서드,$cell\nuser,사용자,$cell\n"
    a.md: "이 메서드를 부른다.\n"
  steps:
    - { gate: check --fix, status: [0, 1, 2], stderr: { lacks: internal error }, unchanged: a.md }

- name: the placeholder $cell is not a translation
  each:
    - { cell: 원문과 동일 }
    - { cell: 동일 }
    - { cell: 좌동 }
    - { cell: 상동 }
    - { cell: 유지 }
    - { cell: 해당 없음 }
    - { cell: 작성 중 }
    - { cell: 아래 참고 }
  files:
    .gate.yml: 'extends: [./g.csv]'
    g.csv: "원문,번역\nmethod,메서드\nloader,$cell\n"
    a.md: "새 loader를 만든다.\n"
  steps:
    - { gate: check --fix, status: [0, 1, 2], stderr: { lacks: internal error }, unchanged: a.md }

- name: a form rejected by $how is not enforced
  each:
    - { how: 비권장, sheet: "원문,번역,구분\nmethod,메서드,권장\nthread,쓰레드,비권장\n" }
    - { how: an N, sheet: "원문,번역,사용 여부\nmethod,메서드,Y\nthread,쓰레드,N\n" }
    - { how: 미채택, sheet: "원문,번역,상태\nmethod,메서드,확정\nthread,쓰레드,미채택\n" }
    - { how: an English status, sheet: "Term [en],Term [ko],Status [ko]\nmethod,메서드,preferred\nthread,쓰레드,not recommended\n" }
    - { how: a second header, sheet: "원문,번역\nmethod,메서드\n,\n원문,잘못된 번역\nthread,쓰레드\n" }
    - { how: a section row, sheet: "원문,번역\nmethod,메서드\n,\n잘못된 번역,\nthread,쓰레드\n" }
  files:
    .gate.yml: 'extends: [./g.csv]'
    g.csv: $sheet
    a.md: "새 스레드를 만든다.\n"
  steps:
    - { gate: check --fix, status: [0, 1, 2], stderr: { lacks: internal error }, unchanged: a.md }

- name: the style sheet reads back as the same rules, with its keep pattern and no ban from a reason
  files:
    .gate.yml: |
      terms:
        - { use: 메서드, not: [메소드], reason: '클래스 문서의 표기. 함수 금지' }
        - { use: 스레드, not: [쓰레드], reason: '지난 회의 때 정함' }
      keep: ['/메소드 ?연기/']
    a.md: &before "배우가 메소드 연기를 한다.\n\n새 함수를 만든다.\n\n새 쓰레드를 만든다.\n"
  steps:
    - gate: check --fix
      files: &after { a.md: "배우가 메소드 연기를 한다.\n\n새 함수를 만든다.\n\n새 스레드를 만든다.\n" }
    - { write: { a.md: *before }, gate: terms --format csv, saveAs: sheet.csv }
    - { write: { .gate.yml: 'extends: [./sheet.csv]' }, gate: check --fix, files: *after }

- name: .gate.yml reads an alias and a merge key
  files:
    .gate.yml: |
      terms:
        - &method { use: 메서드, not: [메소드], reason: &why 표준 표기 }
        - { <<: *method, not: [매서드], reason: *why }
    a.md: "새 매서드를 만든다.\n"
  steps:
    - { gate: check --fix, files: { a.md: "새 메서드를 만든다.\n" } }

- name: a word on what became of a row, $word, is no translation
  each: [{ word: 수정 }, { word: 추가 }, { word: 변경됨 }]
  files:
    .gate.yml: 'extends: [./g.csv]'
    g.csv: "원문,번역\nstore,$word\nmodify,수정\nmethod,메서드\n"
    a.md: "새 store를 만든다.\n\n이 modify는 끝났다.\n"
  steps:
    - { gate: check --fix, stderr: { has: 'g.csv:2' }, files: { a.md: "새 store를 만든다.\n\n이 수정은 끝났다.\n" } }

- name: a row whose note permits the other form only warns
  files:
    .gate.yml: 'extends: [./g.csv]'
    g.csv: "원문,번역,비고\nrouter,라우터,원문을 써도 된다\n"
    a.md: "새 router를 만든다.\n"
  steps:
    - { check: a.md, findings: [{ hold: severity }] }

- name: a saved style sheet is not counted as a post
  files:
    .gate.yml: 'terms: [{ use: 메서드, not: [메소드], reason: 이 메소드는 쓰지 않는다 }]'
    a.md: "새 메서드를 만든다.\n"
  steps:
    - { gate: terms --format markdown, saveAs: sheet.md }
    - { gate: learn, files: { .gate/habit.json: { has: 메서드, lacks: 메소드 } } }
