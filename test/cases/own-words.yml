- name: deliberate-search
  why: The wrong spelling is shown on purpose, and the fix leaves nonsense or a false record.
  files:
    .gate.yml: "version: 1\n"
    posts/1.md: "오늘은 메서드 이야기를 적는다. 먼저 메서드 구조를 살펴보았다. 끝으로 메서드 설정을 정리했다.\n"
    posts/2.md: "지난주에는 메서드 문제로 고생했다. 결국 메서드 쪽을 고쳤다. 다음에는 메서드 문서를 읽겠다.\n"
    posts/3.md: "팀에서 메서드 정리를 맡았다. 그래서 메서드 목록을 만들었다. 아직 메서드 설명은 모자라다.\n"
    posts/4.md: "처음에는 메서드 개념이 낯설었다. 지금은 메서드 덕분에 편하다. 앞으로도 메서드 공부를 이어 간다.\n"
    posts/5.md: "오늘은 메서드 이야기를 적는다. 먼저 메서드 구조를 살펴보았다. 끝으로 메서드 설정을 정리했다.\n"
    posts/6.md: "지난주에는 메서드 문제로 고생했다. 결국 메서드 쪽을 고쳤다. 다음에는 메서드 문서를 읽겠다.\n"
    posts/7.md: "팀에서 메서드 정리를 맡았다. 그래서 메서드 목록을 만들었다. 아직 메서드 설명은 모자라다.\n"
    posts/8.md: "처음에는 메서드 개념이 낯설었다. 지금은 메서드 덕분에 편하다. 앞으로도 메서드 공부를 이어 간다.\n"
    post.md: "메소드로 검색하면 메서드가 안 나온다.\n"
  steps:
    - { gate: check --fix post.md, unchanged: post.md }

- name: deliberate-is-wrong
  why: The wrong spelling is shown on purpose, and the fix leaves nonsense or a false record.
  files:
    .gate.yml: "version: 1\nextends: [standard-spelling]\n"
    post.md: "메세지는 메시지의 잘못이다.\n"
  steps:
    - { gate: check --fix post.md, unchanged: post.md }

- name: deliberate-struck
  why: The wrong spelling is shown on purpose, and the fix leaves nonsense or a false record.
  files:
    .gate.yml: "version: 1\nextends: [standard-spelling]\n"
    post.md: "~~메세지~~ 메시지를 보낸다.\n"
  steps:
    - { gate: check --fix post.md, unchanged: post.md }

- name: deliberate-sic
  why: The wrong spelling is shown on purpose, and the fix leaves nonsense or a false record.
  files:
    .gate.yml: "version: 1\nextends: [standard-spelling]\n"
    post.md: "안내문에는 메세지[sic] 수신 동의라고 적혀 있다.\n"
  steps:
    - { gate: check --fix post.md, unchanged: post.md }

- name: name-company-habit
  why: The word is part of the name of a company, a product or a book, which is spelled as its owner spells it.
  files:
    .gate.yml: "version: 1\n"
    posts/1.md: "오늘은 콘텐츠 이야기를 적는다. 먼저 콘텐츠 구조를 살펴보았다. 끝으로 콘텐츠 설정을 정리했다.\n"
    posts/2.md: "지난주에는 콘텐츠 문제로 고생했다. 결국 콘텐츠 쪽을 고쳤다. 다음에는 콘텐츠 문서를 읽겠다.\n"
    posts/3.md: "팀에서 콘텐츠 정리를 맡았다. 그래서 콘텐츠 목록을 만들었다. 아직 콘텐츠 설명은 모자라다.\n"
    posts/4.md: "처음에는 콘텐츠 개념이 낯설었다. 지금은 콘텐츠 덕분에 편하다. 앞으로도 콘텐츠 공부를 이어 간다.\n"
    posts/5.md: "오늘은 콘텐츠 이야기를 적는다. 먼저 콘텐츠 구조를 살펴보았다. 끝으로 콘텐츠 설정을 정리했다.\n"
    posts/6.md: "지난주에는 콘텐츠 문제로 고생했다. 결국 콘텐츠 쪽을 고쳤다. 다음에는 콘텐츠 문서를 읽겠다.\n"
    posts/7.md: "팀에서 콘텐츠 정리를 맡았다. 그래서 콘텐츠 목록을 만들었다. 아직 콘텐츠 설명은 모자라다.\n"
    posts/8.md: "처음에는 콘텐츠 개념이 낯설었다. 지금은 콘텐츠 덕분에 편하다. 앞으로도 콘텐츠 공부를 이어 간다.\n"
    post.md: "친구는 (주)누리 컨텐츠에 다닌다.\n"
  steps:
    - { gate: check --fix post.md, unchanged: post.md }

- name: name-company-preset
  why: The word is part of the name of a company, a product or a book, which is spelled as its owner spells it.
  files:
    .gate.yml: "version: 1\nextends: [standard-spelling]\n"
    post.md: "주식회사 가온 데이타와 계약했다.\n"
  steps:
    - { gate: check --fix post.md, unchanged: post.md }

- name: name-company-spacing
  why: The word is part of the name of a company, a product or a book, which is spelled as its owner spells it.
  files:
    .gate.yml: "version: 1\n"
    posts/1.md: "오늘은 네이버 클라우드 이야기를 적는다. 먼저 네이버 클라우드 구조를 살펴보았다. 끝으로 네이버 클라우드 설정을 정리했다.\n"
    posts/2.md: "지난주에는 네이버 클라우드 문제로 고생했다. 결국 네이버 클라우드 쪽을 고쳤다. 다음에는 네이버 클라우드 문서를 읽겠다.\n"
    posts/3.md: "팀에서 네이버 클라우드 정리를 맡았다. 그래서 네이버 클라우드 목록을 만들었다. 아직 네이버 클라우드 설명은 모자라다.\n"
    posts/4.md: "처음에는 네이버 클라우드 개념이 낯설었다. 지금은 네이버 클라우드 덕분에 편하다. 앞으로도 네이버 클라우드 공부를 이어 간다.\n"
    posts/5.md: "오늘은 네이버 클라우드 이야기를 적는다. 먼저 네이버 클라우드 구조를 살펴보았다. 끝으로 네이버 클라우드 설정을 정리했다.\n"
    posts/6.md: "지난주에는 네이버 클라우드 문제로 고생했다. 결국 네이버 클라우드 쪽을 고쳤다. 다음에는 네이버 클라우드 문서를 읽겠다.\n"
    posts/7.md: "팀에서 네이버 클라우드 정리를 맡았다. 그래서 네이버 클라우드 목록을 만들었다. 아직 네이버 클라우드 설명은 모자라다.\n"
    posts/8.md: "처음에는 네이버 클라우드 개념이 낯설었다. 지금은 네이버 클라우드 덕분에 편하다. 앞으로도 네이버 클라우드 공부를 이어 간다.\n"
    post.md: "친구가 네이버클라우드에 입사했다.\n"
  steps:
    - { gate: check --fix post.md, unchanged: post.md }

- name: name-bibliography
  why: The word is part of the name of a company, a product or a book, which is spelled as its owner spells it.
  files:
    .gate.yml: "version: 1\nextends: [standard-spelling]\n"
    post.md: "## 참고 문헌\n\n- 홍길동, 처음 만나는 쓰레드, 가나출판사, 2019.\n"
  steps:
    - { gate: check --fix post.md, unchanged: post.md }

- name: label-first-word
  why: The word is in the name of a button, screen or file, which must match the real one. It is held only when it ends the label or touches the extension.
  files:
    .gate.yml: "version: 1\nextends: [standard-spelling]\n"
    post.md: "**메뉴얼 등록** 버튼을 누른다.\n"
  steps:
    - { gate: check --fix post.md, unchanged: post.md }

- name: file-with-space
  why: The word is in the name of a button, screen or file, which must match the real one. It is held only when it ends the label or touches the extension.
  files:
    .gate.yml: "version: 1\nextends: [standard-spelling]\n"
    메뉴얼 초안.txt: "초안\n"
    post.md: "같은 폴더의 메뉴얼 초안.txt를 연다.\n"
  steps:
    - { gate: check --fix post.md, unchanged: post.md }

- name: file-with-bracket
  why: The word is in the name of a button, screen or file, which must match the real one. It is held only when it ends the label or touches the extension.
  files:
    .gate.yml: "version: 1\nextends: [standard-spelling]\n"
    메뉴얼(최종).txt: "최종\n"
    post.md: "같은 폴더의 메뉴얼(최종).txt를 연다.\n"
  steps:
    - { gate: check --fix post.md, unchanged: post.md }

- name: quote-error-message
  why: A quoted error message must stay as the screen shows it.
  files:
    .gate.yml: "version: 1\nextends: [standard-spelling]\n"
    post.md: "화면에 이런 오류가 떴다.\n\n> 메세지 전송에 실패했습니다.\n"
  steps:
    - { gate: check --fix post.md, unchanged: post.md }

- name: quote-q-element
  why: These are someone else's words, marked as such, and a preset rewrites them. Between quotation marks they would only be reported.
  files:
    .gate.yml: "version: 1\nextends: [standard-spelling]\n"
    post.md: "그는 <q>쓰레드는 공짜가 아니다</q>라고 썼다.\n"
  steps:
    - { gate: check --fix post.md, unchanged: post.md }

- name: quote-cite-element
  why: These are someone else's words, marked as such, and a preset rewrites them. Between quotation marks they would only be reported.
  files:
    .gate.yml: "version: 1\nextends: [standard-spelling]\n"
    post.md: "<cite>처음 만나는 쓰레드</cite>를 읽었다.\n"
  steps:
    - { gate: check --fix post.md, unchanged: post.md }

- name: parameter-bold
  why: The name of a parameter or a field is something to type, even without backticks.
  files:
    .gate.yml: "version: 1\nextends: [./glossary.csv]\n"
    glossary.csv: "원문,번역,금지\nshape,형태,\n"
    post.md: "**인자**\n\n- __shape__: 만들 텐서의 크기입니다.\n"
  steps:
    - { gate: check --fix post.md, unchanged: post.md }

- name: parameter-table
  why: The name of a parameter or a field is something to type, even without backticks.
  files:
    .gate.yml: "version: 1\nextends: [./glossary.csv]\n"
    glossary.csv: "원문,번역,금지\nmode,모드,\n"
    post.md: "| 옵션 | 기본값 | 설명 |\n| --- | --- | --- |\n| mode | auto | 빌드하는 방식입니다. |\n"
  steps:
    - { gate: check --fix post.md, unchanged: post.md }

- name: field-list
  why: The name of a parameter or a field is something to type, even without backticks.
  files:
    .gate.yml: "version: 1\nextends: [./glossary.csv]\n"
    glossary.csv: "원문,번역,금지\nuser,사용자,\n"
    post.md: "설정 파일에 host, user, password 값을 적는다.\n"
  steps:
    - { gate: check --fix post.md, unchanged: post.md }

- name: contents-link
  why: A contents link keeps the words of a heading that cannot be edited.
  files:
    .gate.yml: "version: 1\nterms:\n  - { use: 데이터셋, not: [데이터 셋] }\n"
    post.md: "- [데이터 셋 나누기](#데이터-셋-나누기)\n\n## 데이터 셋 나누기\n\n본문입니다.\n"
  steps:
    - { gate: check --fix post.md, unchanged: post.md }

- name: linked-title
  why: The title of a page on another site is not ours to edit.
  files:
    .gate.yml: "version: 1\nterms:\n  - { use: 데이터셋, not: [데이터 셋] }\n"
    post.md: "참고: [처음 만드는 데이터 셋](https://example.com/a)\n"
  steps:
    - { gate: check --fix post.md, unchanged: post.md }

- name: a rule into Korean only reports English that $why
  each:
    - { why: a code block has, hold: literal, post: "core를 먼저 올린다.\n\n```sh\ngit push origin core\n```\n" }
    - { why: an address has, hold: literal, post: "core를 먼저 올린다. [문서](/docs/core/)를 본다.\n" }
    - { why: stands alone in emphasis, hold: literal, post: "이것은 _core_ 에서 쓸모가 있다.\n" }
    - { why: is capitalised in mid-sentence, hold: name, post: "남은 대안은 Core에 있다.\n" }
    - { why: is all of a link, hold: contents, post: "자세한 것은 [core](/basics)를 본다.\n" }
  files:
    .gate.yml: 'terms: [{ use: 코어, not: [core] }]'
    post.md: $post
  steps:
    - { check: post.md, findings: [{ action: report, hold: $hold }] }
    - { gate: check --fix post.md, unchanged: post.md }

- name: a rule into Korean only reports English that the site mostly writes as code
  files:
    .gate.yml: 'terms: [{ use: 코어, not: [core] }]'
    p{1..3}.md: "먼저 `core`를 올린다.\n"
    post.md: "그다음 core를 고친다.\n"
  steps:
    - { check: post.md, findings: [{ action: report, hold: literal }] }

- name: a rule into Korean fixes a word that nothing shows to be a name
  files:
    .gate.yml: 'terms: [{ use: 코어, not: [core] }, { use: 파드, not: [Pod] }, { use: 도커, not: [docker] }]'
    post.md: "<!-- Each task runs on the core that is free. -->\n남은 core에서 Pod를 Docker로 띄운다. `coreCount`를 본다.\n"
  steps:
    - gate: check --fix post.md
      files: { post.md: { has: 남은 코어에서 파드를 도커로 띄운다. } }

- name: a long link to another page keeps that page's title
  files:
    .gate.yml: 'extends: [standard-spelling]'
    post.md: "지난 글 [세 번 만에 끝낸 어플리케이션 배포](/deploy)에서 [어플리케이션 설정](/setup)을 다뤘다.\n"
  steps:
    - { check: post.md, findings: [{ hold: contents }, { action: fix }] }
