- name: gloss-attached
  why: The English is a gloss of the Korean before it, and replacing it destroys the gloss.
  files:
    .gate.yml: "version: 1\nterms:\n  - { use: 객체, not: [오브젝트, object] }\n"
    post.md: "객체object는 값을 묶는다.\n"
  steps:
    - { gate: check --fix post.md, unchanged: post.md }

- name: gloss-italic
  why: The English is a gloss of the Korean before it, and replacing it destroys the gloss.
  files:
    .gate.yml: "version: 1\nterms:\n  - { use: 객체, not: [오브젝트, object] }\n"
    post.md: "객체*object*는 값을 묶는다.\n"
  steps:
    - { gate: check --fix post.md, unchanged: post.md }

- name: gloss-span
  why: The English is a gloss of the Korean before it, and replacing it destroys the gloss.
  files:
    .gate.yml: "version: 1\nterms:\n  - { use: 객체, not: [오브젝트, object] }\n"
    post.md: "객체<span class=\"en\">object</span>는 값을 묶는다.\n"
  steps:
    - { gate: check --fix post.md, unchanged: post.md }

- name: gloss-caret
  why: The English is a gloss of the Korean before it, and replacing it destroys the gloss.
  files:
    .gate.yml: "version: 1\nterms:\n  - { use: 객체, not: [오브젝트, object] }\n"
    post.md: "객체^object^는 값을 묶는다.\n"
  steps:
    - { gate: check --fix post.md, unchanged: post.md }

- name: gloss-square
  why: The English is a gloss of the Korean before it, and replacing it destroys the gloss.
  files:
    .gate.yml: "version: 1\nterms:\n  - { use: 객체, not: [오브젝트, object] }\n"
    post.md: "객체[object]는 값을 묶는다.\n"
  steps:
    - { gate: check --fix post.md, unchanged: post.md }

- name: gloss-macro
  why: The English is a gloss of the Korean before it, and replacing it destroys the gloss.
  files:
    .gate.yml: "version: 1\nterms:\n  - { use: 객체, not: [오브젝트, object] }\n"
    post.md: "{{Glossary(\"Object\", \"객체\")}}(object)는 값을 묶는다.\n"
  steps:
    - { gate: check --fix post.md, unchanged: post.md }

- name: gloss-shortcode
  why: The English is a gloss of the Korean before it, and replacing it destroys the gloss.
  files:
    .gate.yml: "version: 1\nterms:\n  - { use: 파드, not: [pod] }\n"
    post.md: "{{< glossary_tooltip text=\"파드\" term_id=\"pod\" >}}(Pod)를 하나 띄운다.\n"
  steps:
    - { gate: check --fix post.md, unchanged: post.md }

- name: gloss-inside-use
  why: The preferred phrase is already there with a gloss inside it, so 가비지 must not be doubled.
  files:
    .gate.yml: "version: 1\nterms:\n  - { use: 가비지 컬렉터, not: [컬렉터] }\n"
    post.md: "가비지(garbage) 컬렉터가 메모리를 치운다.\n"
  steps:
    - { gate: check --fix post.md, unchanged: post.md }

- name: mention-x-o
  why: The sentence is about the two spellings, and the fix makes both sides the same.
  files:
    .gate.yml: "version: 1\nextends: [standard-spelling]\n"
    post.md: "쓰레드(X) → 스레드(O)\n"
  steps:
    - { gate: check --fix post.md, unchanged: post.md }

- name: mention-or
  why: The sentence is about the two spellings, and the fix makes both sides the same.
  files:
    .gate.yml: "version: 1\nterms:\n  - { use: 속성, not: [프로퍼티, property] }\n"
    post.md: "이것을 속성 또는 프로퍼티라고 부른다.\n"
  steps:
    - { gate: check --fix post.md, unchanged: post.md }

- name: mention-that-is
  why: The sentence is about the two spellings, and the fix makes both sides the same.
  files:
    .gate.yml: "version: 1\nterms:\n  - { use: 객체, not: [오브젝트, object] }\n"
    post.md: "객체, 즉 오브젝트는 값을 묶는다.\n"
  steps:
    - { gate: check --fix post.md, unchanged: post.md }

- name: mention-word-list
  why: The sentence is about the two spellings, and the fix makes both sides the same.
  files:
    .gate.yml: "version: 1\nterms:\n  - { use: 객체, not: [오브젝트, object] }\n"
    post.md: "- 객체: object\n"
  steps:
    - { gate: check --fix post.md, unchanged: post.md }

- name: literal-package
  why: A rule for the product name must not re-case a package, command or other literal that holds the word.
  files:
    .gate.yml: "version: 1\nterms:\n  - { use: React, not: [react] }\n"
    post.md: "먼저 react-dom을 설치한다.\n"
  steps:
    - { gate: check --fix post.md, unchanged: post.md }

- name: literal-package-middle
  why: A rule for the product name must not re-case a package, command or other literal that holds the word.
  files:
    .gate.yml: "version: 1\nterms:\n  - { use: React, not: [react] }\n"
    post.md: "예전에는 create-react-app을 썼다.\n"
  steps:
    - { gate: check --fix post.md, unchanged: post.md }

- name: literal-command-hyphen
  why: A rule for the product name must not re-case a package, command or other literal that holds the word.
  files:
    .gate.yml: "version: 1\nterms:\n  - { use: Docker, not: [docker] }\n"
    post.md: "docker-compose를 실행한다.\n"
  steps:
    - { gate: check --fix post.md, unchanged: post.md }

- name: literal-command
  why: A rule for the product name must not re-case a package, command or other literal that holds the word.
  files:
    .gate.yml: "version: 1\nterms:\n  - { use: Python, not: [python] }\n"
    post.md: "터미널에서 python -m venv 명령을 실행한다.\n"
  steps:
    - { gate: check --fix post.md, unchanged: post.md }

- name: literal-image-tag
  why: A rule for the product name must not re-case a package, command or other literal that holds the word.
  files:
    .gate.yml: "version: 1\nterms:\n  - { use: Python, not: [python] }\n"
    post.md: "바탕은 python:3.12 이미지다.\n"
  steps:
    - { gate: check --fix post.md, unchanged: post.md }

- name: literal-bot
  why: A rule for the product name must not re-case a package, command or other literal that holds the word.
  files:
    .gate.yml: "version: 1\nterms:\n  - { use: GitHub, not: [github] }\n"
    post.md: "github-actions 봇이 커밋한다.\n"
  steps:
    - { gate: check --fix post.md, unchanged: post.md }

- name: literal-long-flag
  why: Something the reader has to type is not a word of the sentence and must not be put into Hangul.
  files:
    .gate.yml: "version: 1\nterms:\n  - { use: 버전, not: [version] }\n"
    post.md: "확인하려면 --version 옵션을 준다.\n"
  steps:
    - { gate: check --fix post.md, unchanged: post.md }

- name: literal-short-flag
  why: Something the reader has to type is not a word of the sentence and must not be put into Hangul.
  files:
    .gate.yml: "version: 1\nterms:\n  - { use: 파일, not: [file] }\n"
    post.md: "경로는 -file 옵션으로 준다.\n"
  steps:
    - { gate: check --fix post.md, unchanged: post.md }

- name: literal-query
  why: Something the reader has to type is not a word of the sentence and must not be put into Hangul.
  files:
    .gate.yml: "version: 1\nterms:\n  - { use: 보기, not: [view] }\n"
    post.md: "주소 끝에 ?view=list를 붙인다.\n"
  steps:
    - { gate: check --fix post.md, unchanged: post.md }

- name: literal-env
  why: Something the reader has to type is not a word of the sentence and must not be put into Hangul.
  files:
    .gate.yml: "version: 1\nterms:\n  - { use: 파일, not: [file] }\n"
    post.md: "배치 스크립트는 %FILE%을 읽는다.\n"
  steps:
    - { gate: check --fix post.md, unchanged: post.md }

- name: literal-array-type
  why: Something the reader has to type is not a word of the sentence and must not be put into Hangul.
  files:
    .gate.yml: "version: 1\nterms:\n  - { use: 객체, not: [오브젝트, object] }\n"
    post.md: "인수로 Object[]를 넘긴다.\n"
  steps:
    - { gate: check --fix post.md, unchanged: post.md }

- name: literal-log-level
  why: Something the reader has to type is not a word of the sentence and must not be put into Hangul.
  files:
    .gate.yml: "version: 1\nterms:\n  - { use: 오류, not: [error] }\n"
    post.md: "로그는 WARN, ERROR 레벨만 남긴다.\n"
  steps:
    - { gate: check --fix post.md, unchanged: post.md }

- name: literal-mac-address
  why: Part of a MAC address is not a word, yet it raises an error that blocks the commit.
  files:
    .gate.yml: "version: 1\nterms:\n  - { use: 3D, not: [3d] }\n"
    post.md: "장비 주소는 0a:11:c4:07:2b:3d 이다.\n"
  steps:
    - { check: post.md, findings: 0 }
    - { gate: check --fix post.md, unchanged: post.md }

- name: menu-bold
  why: A menu path or key name has to match the screen or keyboard, so it must not be fixed automatically.
  files:
    .gate.yml: "version: 1\nterms:\n  - { use: 파일, not: [file] }\n"
    post.md: "**File** > **Open**을 누른다.\n"
  steps:
    - { gate: check --fix post.md, unchanged: post.md }

- name: menu-arrow
  why: A menu path or key name has to match the screen or keyboard, so it must not be fixed automatically.
  files:
    .gate.yml: "version: 1\nterms:\n  - { use: 보기, not: [view] }\n"
    post.md: "메뉴에서 View → Terminal을 고른다.\n"
  steps:
    - { gate: check --fix post.md, unchanged: post.md }

- name: key-delete
  why: A menu path or key name has to match the screen or keyboard, so it must not be fixed automatically.
  files:
    .gate.yml: "version: 1\nterms:\n  - { use: 삭제, not: [delete] }\n"
    post.md: "항목을 고르고 Delete 키를 누른다.\n"
  steps:
    - { gate: check --fix post.md, unchanged: post.md }

- name: key-chord
  why: A menu path or key name has to match the screen or keyboard, so it must not be fixed automatically.
  files:
    .gate.yml: "version: 1\nterms:\n  - { use: 탭, not: [tab] }\n"
    post.md: "창을 바꾸려면 Alt + Tab을 누른다.\n"
  steps:
    - { gate: check --fix post.md, unchanged: post.md }

- name: menu-korean-preset
  why: A menu path or key name has to match the screen or keyboard, so it must not be fixed automatically.
  files:
    .gate.yml: "version: 1\nextends: [english-first]\n"
    post.md: "**설정** > **캘린더**를 누른다.\n"
  steps:
    - { gate: check --fix post.md, unchanged: post.md }

- name: menu-korean-model
  why: A menu path or key name has to match the screen or keyboard, so it must not be fixed automatically.
  files:
    .gate.yml: "version: 1\n"
    old1.md: "이 cache는 빠르다. 새 cache를 만든다. 그 cache가 찬다. 다른 cache도 있다. 옛 cache를 비운다.\n"
    old2.md: "이 cache는 빠르다. 새 cache를 만든다. 그 cache가 찬다. 다른 cache도 있다. 옛 cache를 비운다.\n"
    old3.md: "이 cache는 빠르다. 새 cache를 만든다. 그 cache가 찬다. 다른 cache도 있다. 옛 cache를 비운다.\n"
    old4.md: "이 cache는 빠르다. 새 cache를 만든다. 그 cache가 찬다. 다른 cache도 있다. 옛 cache를 비운다.\n"
    old5.md: "이 cache는 빠르다. 새 cache를 만든다. 그 cache가 찬다. 다른 cache도 있다. 옛 cache를 비운다.\n"
    old6.md: "이 cache는 빠르다. 새 cache를 만든다. 그 cache가 찬다. 다른 cache도 있다. 옛 cache를 비운다.\n"
    post.md: "**설정** > **캐시**를 누른다.\n"
  steps:
    - { gate: check --fix post.md, unchanged: post.md }

- name: tab-korean-model
  why: A menu path or key name has to match the screen or keyboard, so it must not be fixed automatically.
  files:
    .gate.yml: "version: 1\n"
    old1.md: "이 cache는 빠르다. 새 cache를 만든다. 그 cache가 찬다. 다른 cache도 있다. 옛 cache를 비운다.\n"
    old2.md: "이 cache는 빠르다. 새 cache를 만든다. 그 cache가 찬다. 다른 cache도 있다. 옛 cache를 비운다.\n"
    old3.md: "이 cache는 빠르다. 새 cache를 만든다. 그 cache가 찬다. 다른 cache도 있다. 옛 cache를 비운다.\n"
    old4.md: "이 cache는 빠르다. 새 cache를 만든다. 그 cache가 찬다. 다른 cache도 있다. 옛 cache를 비운다.\n"
    old5.md: "이 cache는 빠르다. 새 cache를 만든다. 그 cache가 찬다. 다른 cache도 있다. 옛 cache를 비운다.\n"
    old6.md: "이 cache는 빠르다. 새 cache를 만든다. 그 cache가 찬다. 다른 cache도 있다. 옛 cache를 비운다.\n"
    post.md: "화면 위의 [캐시] 탭을 누른다.\n"
  steps:
    - { gate: check --fix post.md, unchanged: post.md }

- name: a rule that only warns still tells a quotation and a name from its own word
  files:
    .gate.yml: 'terms: [{ use: picker, not: [피커], severity: warning }, { use: 팀, not: [team], severity: warning }]'
    a.md: "이 피커를 연다.\n\n그는 \"그 피커가 좋더라\"고 했다.\n\n회의는 Teams에서 한다.\n"
  steps:
    - { check: a.md, status: 0, findings: [{ hold: severity }, { hold: quoted }, { hold: name }] }
