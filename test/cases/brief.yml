- name: the brief has the general rule, the site's own rules, and the terms where it differs from the field
  files:
    .gate.yml: |
      guides: [guide.md]
      terms: [{ use: picker, not: [피커], reason: 제품의 용어 }]
      keep: [리렌더링]
    guide.md: "# 표기\n\n- 기술 용어는 음차하지 않고 영어로 쓴다.\n- 번들러 대신 bundler 표기를 쓴다.\n"
    posts/often-{1..6}.md: "서버에서 loader가 값을 읽는다. 그 loader는 느리다. 서버의 API를 쓴다.\n"
    posts/seldom-{1..2}.md: "이 handler는 길다. 저 handler도 길다.\n"
  steps:
    - gate: terms --format brief
      stdout:
        has:
          - "## General rules\n- 기술 용어는 음차하지 않고 영어로 쓴다.\n- These stay in Hangul: 서버\n"
          - 피커 → picker (제품의 용어)
          - 번들러 → bundler
          - keep 리렌더링
          - "likeliest slips first (avoid → write)\n- 로더 → loader; 핸들러 → handler\n"
        lacks: [API, → 서버]
    - { gate: terms --format brief --lang ko, stdout: { has: [일반 원칙, 로더 → loader] } }

- name: the brief $does
  each:
    - { does: lets a rule beat the habit, config: 'terms: [{ use: 로더, not: [loader] }]', text: 이 loader는 길다., has: loader → 로더, lacks: → loader }
    - { does: never asks for an error, config: '{}', text: 이 메세지는 길다., has: no rule or habit, lacks: 메세지 }
    - { does: is silent on a term written both ways, config: '{}', text: 이 loader는 길다. 저 로더도 길다., has: no rule or habit, lacks: loader }
    - { does: keeps a reason on its line, config: 'terms: [{ use: picker, not: [피커], reason: "a\n# b\e[2J" }]', text: 글이다., has: 'a # b\u001b[2J', lacks: "\n# b" }
  files:
    .gate.yml: $config
    p{1..4}.md: "$text\n"
  steps:
    - { gate: terms --format brief, stdout: { has: $has, lacks: $lacks } }

- name: the brief does not take $word for a way to write $hangul
  each:
    - { word: MAP, hangul: 맵 }
    - { word: Cursor, hangul: 커서 }
    - { word: Pandas, hangul: 팬더 }
    - { word: 스탭, hangul: 스텝 }
  files:
    p{1..4}.md: "이 $word 기능과 그 loader를 본다.\n"
  steps:
    - { gate: terms --format brief, stdout: { has: 로더 → loader, lacks: $hangul } }

- name: a name that ends like a plural keeps its ending
  files:
    p{1..4}.md: "이 Windows 환경에서 돈다. 그 Windows 환경이다.\n"
    q.md: "이 윈도우 환경이다.\n"
  steps:
    - { gate: terms --format brief, stdout: { matches: '윈도우 → Windows\b' } }
    - { gate: terms windows, stdout: { matches: 'Windows +\S+ +8 in 4 posts' } }

- name: a form that two terms avoid gets one answer
  files:
    p{1..4}.md: "이 캐스팅은 길다. 그 캐스팅도 길다. 저 타입 캐스팅은 짧다.\n"
  steps:
    - { gate: terms --format brief, stdout: { has: 형변환 → 캐스팅, lacks: 형변환 → 타입 캐스팅 } }

- name: the brief gives rules in words, to their ends, and with the likeliest slip first
  files:
    .gate.yml: |
      guides: [guide.md]
      extends: [./glossary.csv]
      terms:
        - { use: 매개변수, not: ['/[파패][라러]미터/', '/\bArgs\b/'] }
        - { use: 선택기, not: [피커] }
        - { use: picker, not: [선택기] }
    glossary.csv: "원문,번역\nlibrary,라이브러리\nerror,오류\n"
    guide.md: "`common`이나 `commonly`는 `일반적으로`, `널리` 등으로 바꿀 수 있고 `call` 등은 `호출하다`로 바꿀 수 있습니다.\n"
    p{1..4}.md: "이 라이브러리는 일반적으로 길다. 그 오류도 길다.\n"
    q{1..3}.md: "이 라이브러리는 길다.\n"
  steps:
    - gate: terms --format brief
      stdout:
        has: [Args, 피커]
        matches: '^(?=[^]*파라미터[^;→]*→ 매개변수)[^]*에러, error → 오류[^]*library → 라이브러리'
        lacks: [/, 라이브러이, → 선택기, → 일반적으로]

- name: a narrowed brief does not deny the site's other habits
  files:
    p{1..4}.md: "이 loader는 서버에 있다.\n"
  steps:
    - { gate: terms 서버 --format brief, stdout: { has: on these terms, lacks: yet } }

- name: the brief asks for $word only where much of the site writes it
  why: In a few posts it has a sense of its own, as in 가상 머신 or a keyword, and a draft would put it everywhere.
  each:
    - { word: 글로벌, pair: 전역 → 글로벌 }
    - { word: 머신, pair: 기계 → 머신 }
    - { word: 플로우, pair: 흐름 → 플로우 }
    - { word: open, pair: 오픈 → open }
    - { word: span, pair: 스팬 → span }
  files:
    other{1..26}.md: "오늘은 쉰다.\n"
    p{1..4}.md: "이 $word 쪽은 `$word` 뒤에 있다. 그 $word 쪽과 그 loader를 본다. 이 loader는 길다.\n"
  steps:
    - { gate: terms --format brief, stdout: { has: 로더 → loader, lacks: $pair } }
    - { write: { 'q{1..3}.md': "저 $word 쪽을 본다.\n" }, gate: terms --format brief, stdout: { has: $pair } }
