- name: sense-beforehand
  why: A rule names one meaning of a word. Its other meanings are not edited.
  files:
    .gate.yml: "version: 1\nextends: [./glossary.csv]\n"
    glossary.csv: "원문,번역,금지\ndictionary,딕셔너리,사전\n"
    post.md: "사전 학습된 모델을 내려받는다.\n"
  steps:
    - { gate: check --fix post.md, unchanged: post.md }

- name: sense-takeover
  why: A rule names one meaning of a word. Its other meanings are not edited.
  files:
    .gate.yml: "version: 1\nextends: [./glossary.csv]\n"
    glossary.csv: "원문,번역,금지\nargument,인자,인수\n"
    post.md: "작년에 그 회사를 인수했다.\n"
  steps:
    - { gate: check --fix post.md, unchanged: post.md }

- name: sense-framework
  why: A rule names one meaning of a word. Its other meanings are not edited.
  files:
    .gate.yml: "version: 1\nextends: [./glossary.csv]\n"
    glossary.csv: "원문,번역,금지\nbootstrap,부트스트랩,\n"
    post.md: "화면은 Bootstrap으로 꾸몄다.\n"
  steps:
    - { gate: check --fix post.md, unchanged: post.md }

- name: same-sense-argument
  why: The meaning that a rule names is still fixed.
  files:
    .gate.yml: "version: 1\nextends: [./glossary.csv]\n"
    glossary.csv: "원문,번역,금지\nargument,인자,인수\n"
    post.md: "함수를 호출할 때 인수를 두 개 넘긴다.\n"
  steps:
    - gate: check --fix post.md
      files: { post.md: "함수를 호출할 때 인자를 두 개 넘긴다.\n" }

- name: same-sense-dictionary
  why: The meaning that a rule names is still fixed.
  files:
    .gate.yml: "version: 1\nextends: [./glossary.csv]\n"
    glossary.csv: "원문,번역,금지\ndictionary,딕셔너리,사전\n"
    post.md: "파이썬의 사전은 키와 값을 짝지어 담는다.\n"
  steps:
    - gate: check --fix post.md
      files: { post.md: "파이썬의 딕셔너리는 키와 값을 짝지어 담는다.\n" }

- name: the site's own style sheet does not fix another meaning of a word
  repository: true
  files:
    posts/p{1..4}.md: "여기서 window는 최상위 객체를 가리킨다.\n\n이 변수는 window에 붙는다.\n"
    posts/n.md: "이 명령은 윈도우에서는 돌지 않고 리눅스에서만 돈다.\n"
  steps:
    - { gate: check --fix, unchanged: posts/n.md }
    - { gate: terms --format csv, saveAs: sheet.csv }
    - { write: { .gate.yml: 'extends: [./sheet.csv]' }, gate: check --fix, unchanged: posts/n.md }

- name: one post has a rule's word in both senses
  files:
    .gate.yml: 'terms: [{ use: 인자, not: [인수] }]'
    post.md: "함수를 호출할 때 인수를 두 개 넘긴다.\n\n대기업의 스타트업 인수 합병 소식이 들렸다.\n"
  steps:
    - gate: check --fix post.md
      files: { post.md: "함수를 호출할 때 인자를 두 개 넘긴다.\n\n대기업의 스타트업 인수 합병 소식이 들렸다.\n" }
