- name: compound-korean-noun
  pending: true
  why: A banned spelling is missed in this compound, although the same rule fixes 오류메세지 and 하위디렉토리.
  files:
    .gate.yml: "version: 1\nextends: [standard-spelling]\n"
    post.md: "문자메세지를 보낸다.\n"
  steps:
    - gate: check --fix post.md
      files: { post.md: "문자메시지를 보낸다.\n" }

- name: compound-error
  pending: true
  why: A banned spelling is missed in this compound, although the same rule fixes 오류메세지 and 하위디렉토리.
  files:
    .gate.yml: "version: 1\nextends: [standard-spelling]\n"
    post.md: "에러메세지를 읽는다.\n"
  steps:
    - gate: check --fix post.md
      files: { post.md: "에러메시지를 읽는다.\n" }

- name: compound-home
  pending: true
  why: A banned spelling is missed in this compound, although the same rule fixes 오류메세지 and 하위디렉토리.
  files:
    .gate.yml: "version: 1\nextends: [standard-spelling]\n"
    post.md: "홈디렉토리로 간다.\n"
  steps:
    - gate: check --fix post.md
      files: { post.md: "홈디렉터리로 간다.\n" }

- name: compound-web
  pending: true
  why: A banned spelling is missed in this compound, although the same rule fixes 오류메세지 and 하위디렉토리.
  files:
    .gate.yml: "version: 1\nextends: [standard-spelling]\n"
    post.md: "웹어플리케이션을 만든다.\n"
  steps:
    - gate: check --fix post.md
      files: { post.md: "웹애플리케이션을 만든다.\n" }
