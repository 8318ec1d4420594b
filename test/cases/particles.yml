- name: spaced-ga
  why: A particle spaced off an English word must join and agree with the Hangul that replaces it.
  files:
    .gate.yml: "version: 1\nterms:\n  - { use: 속성, not: [프로퍼티, property] }\n"
    post.md: "이 property 가 비어 있다.\n"
  steps:
    - gate: check --fix post.md
      files: { post.md: "이 속성이 비어 있다.\n" }

- name: spaced-i
  why: A particle spaced off an English word must join and agree with the Hangul that replaces it.
  files:
    .gate.yml: "version: 1\nterms:\n  - { use: 재정의, not: [오버라이딩, overriding] }\n"
    post.md: "여기서는 overriding 이 필요하다.\n"
  steps:
    - gate: check --fix post.md
      files: { post.md: "여기서는 재정의가 필요하다.\n" }

- name: spaced-iran
  why: A particle spaced off an English word must join and agree with the Hangul that replaces it.
  files:
    .gate.yml: "version: 1\nterms:\n  - { use: 재정의, not: [오버라이딩, overriding] }\n"
    post.md: "먼저 overriding 이란 무엇인지 본다.\n"
  steps:
    - gate: check --fix post.md
      files: { post.md: "먼저 재정의란 무엇인지 본다.\n" }

- name: spaced-waui
  why: A particle spaced off an English word must join and agree with the Hangul that replaces it.
  files:
    .gate.yml: "version: 1\nterms:\n  - { use: 속성, not: [프로퍼티, property] }\n"
    post.md: "이 property 와의 차이를 본다.\n"
  steps:
    - gate: check --fix post.md
      files: { post.md: "이 속성과의 차이를 본다.\n" }

- name: spaced-robuteo
  why: A particle spaced off an English word must join and agree with the Hangul that replaces it.
  files:
    .gate.yml: "version: 1\nterms:\n  - { use: 속성, not: [프로퍼티, property] }\n"
    post.md: "값은 property 로부터 온다.\n"
  steps:
    - gate: check --fix post.md
      files: { post.md: "값은 속성으로부터 온다.\n" }

- name: spaced-reul-space-left
  why: A particle spaced off an English word must join and agree with the Hangul that replaces it.
  files:
    .gate.yml: "version: 1\nterms:\n  - { use: 속성, not: [프로퍼티, property] }\n"
    post.md: "이 property 를 읽는다.\n"
  steps:
    - gate: check --fix post.md
      files: { post.md: "이 속성을 읽는다.\n" }

- name: bold-space-ga
  why: The space after bold that ends in a bracket is needed for rendering, but the particle after it must still agree.
  files:
    .gate.yml: "version: 1\nterms:\n  - { use: 속성, not: [프로퍼티, property] }\n"
    post.md: "**프로퍼티(키)** 가 비어 있다.\n"
  steps:
    - gate: check --fix post.md
      files: { post.md: "**속성(키)** 이 비어 있다.\n" }

- name: bold-space-i
  why: The space after bold that ends in a bracket is needed for rendering, but the particle after it must still agree.
  files:
    .gate.yml: "version: 1\nterms:\n  - { use: 재정의, not: [오버라이딩, overriding] }\n"
    post.md: "여기서는 **오버라이딩(덮기)** 이 필요하다.\n"
  steps:
    - gate: check --fix post.md
      files: { post.md: "여기서는 **재정의(덮기)** 가 필요하다.\n" }

- name: citation-number
  why: The particle belongs to the replaced word across the mark between them, and must be repaired.
  files:
    .gate.yml: "version: 1\nterms:\n  - { use: 속성, not: [프로퍼티, property] }\n"
    post.md: "이 프로퍼티[1]를 읽는다.\n"
  steps:
    - gate: check --fix post.md
      files: { post.md: "이 속성[1]을 읽는다.\n" }

- name: inline-footnote
  why: The particle belongs to the replaced word across the mark between them, and must be repaired.
  files:
    .gate.yml: "version: 1\nterms:\n  - { use: 속성, not: [프로퍼티, property] }\n"
    post.md: "이 프로퍼티^[덧붙임]를 읽는다.\n"
  steps:
    - gate: check --fix post.md
      files: { post.md: "이 속성^[덧붙임]을 읽는다.\n" }

- name: caret-underline
  why: The particle belongs to the replaced word across the mark between them, and must be repaired.
  files:
    .gate.yml: "version: 1\nterms:\n  - { use: 속성, not: [프로퍼티, property] }\n"
    post.md: "이 ^^프로퍼티^^를 읽는다.\n"
  steps:
    - gate: check --fix post.md
      files: { post.md: "이 ^^속성^^을 읽는다.\n" }

- name: badge-macro
  why: The particle belongs to the replaced word across the mark between them, and must be repaired.
  files:
    .gate.yml: "version: 1\nterms:\n  - { use: 속성, not: [프로퍼티, property] }\n"
    post.md: "이 프로퍼티{{optional_inline}}를 읽는다.\n"
  steps:
    - gate: check --fix post.md
      files: { post.md: "이 속성{{optional_inline}}을 읽는다.\n" }

- name: either-euro
  why: The either-form (으)로 fits any word and must not become (으)으로.
  files:
    .gate.yml: "version: 1\nterms:\n  - { use: 속성, not: [프로퍼티, property] }\n"
    post.md: "값을 프로퍼티(으)로 넘긴다.\n"
  steps:
    - gate: check --fix post.md
      files: { post.md: "값을 속성(으)로 넘긴다.\n" }

- name: either-i-ra
  why: The either-form (이)라고 fits any word and must not gain a second 이.
  files:
    .gate.yml: "version: 1\nterms:\n  - { use: 속성, not: [프로퍼티, property] }\n"
    post.md: "이것을 프로퍼티(이)라고 한다.\n"
  steps:
    - gate: check --fix post.md
      files: { post.md: "이것을 속성(이)라고 한다.\n" }

- name: either-eul-reul
  why: The either-form (을)를 fits any word and must not become (을)을.
  files:
    .gate.yml: "version: 1\nterms:\n  - { use: 속성, not: [프로퍼티, property] }\n"
    post.md: "이 프로퍼티(을)를 읽는다.\n"
  steps:
    - gate: check --fix post.md
      files: { post.md: "이 속성(을)를 읽는다.\n" }

- name: eyo
  why: The common spelling 에요 is the copula here, and 속성에요 is not Korean.
  files:
    .gate.yml: "version: 1\nterms:\n  - { use: 속성, not: [프로퍼티, property] }\n"
    post.md: "이건 프로퍼티에요.\n"
  steps:
    - gate: check --fix post.md
      files: { post.md: "이건 속성이에요.\n" }

- name: ramnida
  why: A rule matches its word under any form of the copula.
  files:
    .gate.yml: "version: 1\nterms:\n  - { use: 속성, not: [프로퍼티, property] }\n"
    post.md: "이건 프로퍼티랍니다.\n"
  steps:
    - gate: check --fix post.md
      files: { post.md: "이건 속성이랍니다.\n" }

- name: deorado
  why: A rule matches its word under any form of the copula.
  files:
    .gate.yml: "version: 1\nterms:\n  - { use: 속성, not: [프로퍼티, property] }\n"
    post.md: "빈 프로퍼티더라도 읽는다.\n"
  steps:
    - gate: check --fix post.md
      files: { post.md: "빈 속성이더라도 읽는다.\n" }

- name: a word that looks like a form of 하다 or a particle is not joined to the replacement
  files:
    .gate.yml: 'terms: [{ use: 요청, not: [request] }, { use: 사용자, not: [user] }]'
    post.md: |
      그 request 해지를 받는다. 그 request 해지한다.
      그 request 함께 보낸다. 그 request 한줄을 읽는다. 그 request 한동안 멈춘다.
      그 request 별로 없다. 그 request 과다 때문이다. 그 request 하시코프에 보낸다.
      값을 request 하지 않는다. 값을 request 해주는 함수다. 값을 request 한뒤 닫는다. 이 user 별로 나눈다.
  steps:
    - gate: check --fix post.md
      files:
        post.md: |
          그 요청 해지를 받는다. 그 요청 해지한다.
          그 요청 함께 보낸다. 그 요청 한줄을 읽는다. 그 요청 한동안 멈춘다.
          그 요청 별로 없다. 그 요청 과다 때문이다. 그 요청 하시코프에 보낸다.
          값을 요청하지 않는다. 값을 요청해주는 함수다. 값을 요청한뒤 닫는다. 이 사용자별로 나눈다.

- name: a noun that looks like a copula is not joined to the replacement
  files:
    .gate.yml: 'terms: [{ use: 사용자, not: [유저, user] }]'
    post.md: "유저 인지 과정과 user 인가에 쓴다.\n\n이 user 까지 본다.\n"
  steps:
    - gate: check --fix post.md
      files: { post.md: "사용자 인지 과정과 사용자 인가에 쓴다.\n\n이 사용자까지 본다.\n" }
