- name: spaced-hada
  why: The space stood only because the word was English. After Hangul, the suffix or particle must join it.
  files:
    .gate.yml: "version: 1\nterms:\n  - { use: 반환, not: [리턴, return] }\n"
    post.md: "함수가 값을 return 한다.\n"
  steps:
    - gate: check --fix post.md
      files: { post.md: "함수가 값을 반환한다.\n" }

- name: spaced-doeda
  why: The space stood only because the word was English. After Hangul, the suffix or particle must join it.
  files:
    .gate.yml: "version: 1\nterms:\n  - { use: 렌더링, not: [render] }\n"
    post.md: "화면이 두 번 render 됩니다.\n"
  steps:
    - gate: check --fix post.md
      files: { post.md: "화면이 두 번 렌더링됩니다.\n" }

- name: spaced-suffix
  why: The space stood only because the word was English. After Hangul, the suffix or particle must join it.
  files:
    .gate.yml: "version: 1\nterms:\n  - { use: 테스트, not: [test] }\n"
    post.md: "이 계정은 test 용으로 만들었다.\n"
  steps:
    - gate: check --fix post.md
      files: { post.md: "이 계정은 테스트용으로 만들었다.\n" }

- name: doubled-value
  why: The replacement ends in the word that follows it, and the fix writes that word twice.
  files:
    .gate.yml: "version: 1\nterms:\n  - { use: 기본값, not: [디폴트, default] }\n"
    post.md: "비워 두면 디폴트 값을 쓴다.\n"
  steps:
    - gate: check --fix post.md
      files: { post.md: "비워 두면 기본값을 쓴다.\n" }

- name: doubled-value-joined
  why: The replacement ends in the word that follows it, and the fix writes that word twice.
  files:
    .gate.yml: "version: 1\nterms:\n  - { use: 기본값, not: [디폴트, default] }\n"
    post.md: "비워 두면 디폴트값을 쓴다.\n"
  steps:
    - gate: check --fix post.md
      files: { post.md: "비워 두면 기본값을 쓴다.\n" }

- name: doubled-function
  why: The replacement ends in the word that follows it, and the fix writes that word twice.
  files:
    .gate.yml: "version: 1\nterms:\n  - { use: 콜백 함수, not: [callback] }\n"
    post.md: "이 callback 함수를 넘긴다.\n"
  steps:
    - gate: check --fix post.md
      files: { post.md: "이 콜백 함수를 넘긴다.\n" }

- name: pos-adverb-as-subject
  why: The replacement is another part of speech and does not fit here, so the place must be reported and not fixed.
  files:
    .gate.yml: "version: 1\nterms:\n  - { use: 다시 렌더링, not: [리렌더링] }\n"
    post.md: "불필요한 리렌더링이 생긴다.\n"
  steps:
    - { check: post.md, findings: 1 }
    - { gate: check --fix post.md, unchanged: post.md }

- name: pos-jeok-han
  why: The replacement is another part of speech and does not fit here, so the place must be reported and not fixed.
  files:
    .gate.yml: "version: 1\nterms:\n  - { use: 선택적, not: [옵셔널] }\n"
    post.md: "이것은 옵셔널한 값이다.\n"
  steps:
    - { check: post.md, findings: 1 }
    - { gate: check --fix post.md, unchanged: post.md }

- name: verb-polite
  why: A row on a verb is reported in every form of that verb.
  files:
    .gate.yml: "version: 1\nextends: [./glossary.csv]\n"
    glossary.csv: "원문,번역,금지\ntrain,학습시키다,훈련하다\n"
    post.md: "모델을 훈련합니다.\n"
  steps:
    - { check: post.md, findings: 1 }
    - { gate: check --fix post.md, unchanged: post.md }

- name: a sweep to the Korean word leaves no nonsense
  repository: true
  files:
    posts/p{1..4}.md: "전역 변수를 읽는다.\n\n이 옵션의 기본값은 거짓이다.\n"
    posts/n.md: "설정이 글로벌하게 적용된다.\n\n글로벌 변수를 줄인다.\n\n재시도의 디폴트 값은 세 번이다.\n"
  steps:
    - gate: terms --choose
      input: "1\n1\ny\n"
      files: { .gate.yml: { has: 전역 }, posts/n.md: { lacks: [전역하, 기본값 값] } }
