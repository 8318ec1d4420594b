- name: compound-korean-noun
  why: A banned spelling is as wrong inside a compound.
  files:
    .gate.yml: "version: 1\nextends: [standard-spelling]\n"
    post.md: "문자메세지를 보낸다.\n"
  steps:
    - gate: check --fix post.md
      files: { post.md: "문자메시지를 보낸다.\n" }

- name: compound-error
  why: A banned spelling is as wrong inside a compound.
  files:
    .gate.yml: "version: 1\nextends: [standard-spelling]\n"
    post.md: "에러메세지를 읽는다.\n"
  steps:
    - gate: check --fix post.md
      files: { post.md: "에러메시지를 읽는다.\n" }

- name: compound-home
  why: A banned spelling is as wrong inside a compound.
  files:
    .gate.yml: "version: 1\nextends: [standard-spelling]\n"
    post.md: "홈디렉토리로 간다.\n"
  steps:
    - gate: check --fix post.md
      files: { post.md: "홈디렉터리로 간다.\n" }

- name: compound-web
  why: A banned spelling is as wrong inside a compound.
  files:
    .gate.yml: "version: 1\nextends: [standard-spelling]\n"
    post.md: "웹어플리케이션을 만든다.\n"
  steps:
    - gate: check --fix post.md
      files: { post.md: "웹애플리케이션을 만든다.\n" }

- name: compound-own-rule
  why: A rule reaches an accepted spelling at either end of a compound, and repairs the particle.
  files:
    .gate.yml: "version: 1\nterms: [{ use: 메서드, not: [메소드] }, { use: 디렉터리, not: [디렉토리] }]\n"
    post.md: "콜백메소드를 홈디렉토리에 둔다. 그리고 메소드시그니처를 읽는다.\n"
  steps:
    - gate: check --fix post.md
      files: { post.md: "콜백메서드를 홈디렉터리에 둔다. 그리고 메서드시그니처를 읽는다.\n" }

- name: compound-listed-whole
  why: A word of its own is no compound.
  files:
    .gate.yml: "version: 1\nterms: [{ use: 로우더, not: [로더] }, { use: 포오트, not: [포트] }]\n"
    post.md: "다운로더로 리포트를 받는다. 파일다운로더와 버그리포트, 뷰포트도 있다.\n"
  steps:
    - { check: post.md, findings: 0 }

- name: compound-not-glued
  why: English or another word does not go into the middle of a compound.
  files:
    .gate.yml: "version: 1\nterms: [{ use: method, not: [메소드] }, { use: 사용자, not: [유저] }]\n"
    post.md: "콜백메소드를 부른다. 그리고 유저데이터를 쓴다.\n"
  steps:
    - { check: post.md, findings: [{ hold: half-phrase }, { hold: half-phrase }] }
    - { gate: check --fix post.md, unchanged: post.md }
