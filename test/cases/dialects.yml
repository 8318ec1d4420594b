- name: myst-target-hyphen
  why: A MyST label, option value or document name is an address, and changing it breaks the references to it.
  files:
    .gate.yml: "version: 1\nextends: [standard-spelling]\n"
    post.md: "(쓰레드-안내)=\n\n## 실행 단위\n\n{ref}`쓰레드-안내`를 본다.\n"
  steps:
    - { gate: check --fix post.md, status: 0, unchanged: post.md }

- name: myst-target-english
  why: A MyST label, option value or document name is an address, and changing it breaks the references to it.
  files:
    .gate.yml: "version: 1\nterms:\n  - { use: 스레드, not: [thread] }\n"
    post.md: "앞 문단이다.\n\n(thread)=\n실행 단위를 설명한다.\n"
  steps:
    - { gate: check --fix post.md, status: 0, unchanged: post.md }

- name: myst-name
  why: A MyST label, option value or document name is an address, and changing it breaks the references to it.
  files:
    .gate.yml: "version: 1\nterms:\n  - { use: picker, not: [피커] }\n"
    post.md: ":::{figure} a.png\n:name: 피커\n\n고르는 화면이다.\n:::\n"
  steps:
    - { gate: check --fix post.md, status: 0, unchanged: post.md }

- name: myst-toctree
  why: A MyST label, option value or document name is an address, and changing it breaks the references to it.
  files:
    .gate.yml: "version: 1\nextends: [standard-spelling]\n"
    post.md: ":::{toctree}\n개요\n쓰레드\n:::\n"
  steps:
    - { gate: check --fix post.md, status: 0, unchanged: post.md }

- name: myst-target-model
  why: A MyST label, option value or document name is an address, and changing it breaks the references to it.
  files:
    .gate.yml: "version: 1\n"
    old1.md: "이 cache는 빠르다. 새 cache를 만든다. 그 cache가 찬다. 다른 cache도 있다. 옛 cache를 비운다.\n"
    old2.md: "이 cache는 빠르다. 새 cache를 만든다. 그 cache가 찬다. 다른 cache도 있다. 옛 cache를 비운다.\n"
    old3.md: "이 cache는 빠르다. 새 cache를 만든다. 그 cache가 찬다. 다른 cache도 있다. 옛 cache를 비운다.\n"
    old4.md: "이 cache는 빠르다. 새 cache를 만든다. 그 cache가 찬다. 다른 cache도 있다. 옛 cache를 비운다.\n"
    old5.md: "이 cache는 빠르다. 새 cache를 만든다. 그 cache가 찬다. 다른 cache도 있다. 옛 cache를 비운다.\n"
    old6.md: "이 cache는 빠르다. 새 cache를 만든다. 그 cache가 찬다. 다른 cache도 있다. 옛 cache를 비운다.\n"
    post.md: "(캐시)=\n## 임시 저장\n\n자세한 것은 {ref}`캐시`를 본다.\n"
  steps:
    - { gate: check --fix post.md, status: 0, unchanged: post.md }

- name: myst-note-body
  why: The body of a MyST note in a backtick fence is prose that readers see.
  files:
    .gate.yml: "version: 1\nterms:\n  - { use: picker, not: [피커] }\n"
    post.md: "```{note}\n먼저 피커를 연다.\n```\n"
  steps:
    - gate: check --fix post.md
      status: 0
      files: { post.md: "```{note}\n먼저 picker를 연다.\n```\n" }

- name: mdc-blank-line
  why: The YAML block of an MDC component holds props, whose keys and values are not prose.
  files:
    .gate.yml: "version: 1\nterms:\n  - { use: 제목, not: [title] }\n"
    post.md: "::card\n---\ntitle: 안내\n\nto: /start\n---\n본문이다.\n::\n"
  steps:
    - { check: post.md, findings: 0 }
    - { gate: check --fix post.md, status: 0, unchanged: post.md }

- name: mdc-list-value
  why: The YAML block of an MDC component holds props, whose keys and values are not prose.
  files:
    .gate.yml: "version: 1\nterms:\n  - { use: picker, not: [피커] }\n"
    post.md: "::post-list\n---\ntags:\n  - 피커\n  - 달력\n---\n::\n"
  steps:
    - { check: post.md, findings: 0 }
    - { gate: check --fix post.md, status: 0, unchanged: post.md }

- name: mdc-false-heading
  why: A prop key is reported as an error in a heading, which blocks the commit.
  files:
    .gate.yml: "version: 1\nterms:\n  - { use: 제목, not: [title] }\n"
    post.md: "::card\n---\ntitle: 안내\n---\n본문이다.\n::\n"
  steps:
    - { check: post.md, findings: 0 }
    - { gate: check --fix post.md, status: 0, unchanged: post.md }

- name: translate-no
  why: The author marked the word as English or as not to be translated.
  files:
    .gate.yml: "version: 1\nterms:\n  - { use: 속성, not: [프로퍼티, property] }\n"
    post.md: "화면에는 <span translate=\"no\">property</span>로 나온다.\n"
  steps:
    - { gate: check --fix post.md, status: 0, unchanged: post.md }

- name: notranslate
  why: The author marked the word as English or as not to be translated.
  files:
    .gate.yml: "version: 1\nterms:\n  - { use: 속성, not: [프로퍼티, property] }\n"
    post.md: "화면에는 <span class=\"notranslate\">property</span>로 나온다.\n"
  steps:
    - { gate: check --fix post.md, status: 0, unchanged: post.md }

- name: qmd
  why: A file that `include` names is Markdown and should be checked, but is skipped with exit 0.
  files:
    .gate.yml: "version: 1\ninclude: [\"**/*.qmd\"]\nterms:\n  - { use: picker, not: [피커] }\n"
    post.qmd: "먼저 피커를 연다.\n"
  steps:
    - { check: post.qmd, findings: 1 }
    - gate: check --fix post.qmd
      status: 0
      files: { post.qmd: "먼저 picker를 연다.\n" }

- name: mdoc
  why: A file that `include` names is Markdown and should be checked, but is skipped with exit 0.
  files:
    .gate.yml: "version: 1\ninclude: [\"**/*.mdoc\"]\nterms:\n  - { use: picker, not: [피커] }\n"
    post.mdoc: "먼저 피커를 연다.\n"
  steps:
    - { check: post.mdoc, findings: 1 }
    - gate: check --fix post.mdoc
      status: 0
      files: { post.mdoc: "먼저 picker를 연다.\n" }
