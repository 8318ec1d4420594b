- name: guide-names-it
  why: A guide that names the word decides it, with no habit.
  files:
    .gate.yml: "version: 1\nguides: [guide.md]\n"
    guide.md: "## 용어\n\n- 기술 용어는 음차하지 않고 영어로 쓴다.\n  - 지양: 로더, 뮤테이션\n  - 권장: loader, mutation\n- 이미 굳어진 외래어(서버, 콜 스택)는 한글로 쓴다.\n"
    post.md: "경로가 바뀌면 로더가 먼저 데이터를 요청한다.\n"
  steps:
    - gate: check --fix post.md
      files: { post.md: "경로가 바뀌면 loader가 먼저 데이터를 요청한다.\n" }

- name: guide-everyday
  why: A general rule on technical terms does not reach everyday or settled words.
  files:
    .gate.yml: "version: 1\nguides: [guide.md]\n"
    guide.md: "## 용어\n\n- 기술 용어는 음차하지 않고 영어로 쓴다.\n  - 지양: 로더, 뮤테이션\n  - 권장: loader, mutation\n- 이미 굳어진 외래어(서버, 콜 스택)는 한글로 쓴다.\n"
    post.md: "노트북에 마우스와 스피커를 꽂고 브라우저에서 파일을 열었다.\n"
  steps:
    - { check: post.md, findings: 0 }
    - { gate: check --fix post.md, unchanged: post.md }

- name: guide-other-sense
  why: A guide names one meaning of a word.
  files:
    .gate.yml: "version: 1\nguides: [guide.md]\n"
    guide.md: "## 용어\n\n- 기술 용어는 음차하지 않고 영어로 쓴다.\n  - 지양: 로더, 뮤테이션\n  - 권장: loader, mutation\n- 이미 굳어진 외래어(서버, 콜 스택)는 한글로 쓴다.\n"
    post.md: "공사장의 로더가 흙을 퍼서 트럭에 실었다.\n"
  steps:
    - { gate: check --fix post.md, unchanged: post.md }

- name: a guide that names the word decides it against the site's habit
  files:
    .gate.yml: 'guides: [guide.md]'
    guide.md: "- 지양: 로더\n- 권장: loader\n"
    posts/p{1..6}.md: { times: 3, text: "이 로더는 파일 {n}개를 읽는다.\n\n" }
    post.md: "경로가 바뀌면 로더가 먼저 데이터를 요청한다.\n"
  steps:
    - check: post.md
      findings: [{ action: fix, replacement: loader, reason: { has: 'guide.md:' } }]

- name: a general rule reaches a technical term that the site never wrote, and leaves 마우스 alone
  files:
    .gate.yml: 'guides: [guide.md]'
    guide.md: "기술 용어는 영어로 쓴다.\n"
    post.md: "테스트마다 픽스처를 새로 만든다.\n\n마우스로 브라우저의 버튼을 누른다.\n"
  steps:
    - { check: post.md, findings: [{ text: 픽스처, replacement: fixture, reason: { has: 'guide.md:1' } }] }

- name: a row that translates the English does not rewrite its loanword
  files:
    .gate.yml: 'guides: [guide.md]'
    guide.md: "| 원문 | 번역 |\n|-|-|\n| load | 부하 |\n"
    post.md: "페이지 로드가 느리다.\n"
  steps:
    - { gate: check --fix post.md, unchanged: post.md }

- name: a list under an unknown heading is not fixed the wrong way round ($key)
  each: [{ key: guides }, { key: extends }]
  files:
    .gate.yml: "$key: [./guide.md]\n"
    guide.md: "# 안내\n\n## 용어\n\n- 로더 대신 loader를 쓴다.\n\n## 지뢰밭\n\n- hook을 훅으로 번역한다.\n- 스레드 → 쓰레드\n"
    post.md: "이 로더를 연다.\n\n이 hook을 부른다.\n\n이 스레드를 멈춘다.\n"
  steps:
    - gate: check --fix post.md
      files: { post.md: "이 loader를 연다.\n\n이 hook을 부른다.\n\n이 스레드를 멈춘다.\n" }

- name: init lists a guide that git lacks among the files to commit
  repository: true
  files: { posts/a.md: "첫 글이다.\n" }
  steps:
    - write: { docs/writing.md: "- 로더 대신 loader를 쓴다.\n" }
      gate: init --yes
      stdout: { matches: 'Commit .*docs/writing\.md' }

- name: init finds a guide of one sentence, says that it only advises, and gives the line that enforces it
  repository: true
  files:
    docs/writing.md: "유저 대신 사용자를 쓴다.\n"
    posts/a.md: "유저는 화면을 본다.\n"
  steps:
    - gate: init --yes
      stdout: { has: ['유저 → 사용자', 'A guide only advises', 'extends: [./docs/writing.md]'] }
    - write: { .gate.yml: "guides: [docs/writing.md]\nextends: [./docs/writing.md]\n" }
      gate: check --fix
      files: { posts/a.md: "사용자는 화면을 본다.\n" }
    - { gate: init --yes, stdout: { lacks: only advises } }

- name: 'parallel lists are paired in order, with the capitals that the guide writes: $rule'
  each:
    - { key: guides, rule: '자바, 스프링, 빈은 Java, Spring, Bean으로 쓴다.' }
    - { key: extends, rule: 자바와 스프링과 빈은 각각 Java와 Spring과 Bean이라고 적어요. }
    - { key: guides, rule: 자바·스프링·빈 대신 Java·Spring·Bean을 써 줘. }
    - { key: extends, rule: 'Write 자바, 스프링 and 빈 as Java, Spring and Bean.' }
  files:
    .gate.yml: "$key: [./guide.md]\n"
    guide.md: "$rule\n"
    post.md: "자바 코드를 컴파일한다.\n\n스프링 컨테이너에 빈을 등록한다.\n"
  steps:
    - gate: check --fix post.md
      files: { post.md: "Java 코드를 컴파일한다.\n\nSpring 컨테이너에 Bean을 등록한다.\n" }

- name: the line after an arrow is no part of the form to write
  files:
    .gate.yml: 'guides: [guide.md]'
    guide.md: "미들웨어, 인터셉터, 프로바이더 → middleware, interceptor, provider\n모듈은 그대로 모듈.\n"
    post.md: "코드에서 프로바이더의 설정을 바꿨다.\n"
  steps:
    - { gate: check --fix post.md, files: { post.md: "코드에서 provider의 설정을 바꿨다.\n" } }

- name: 'a rule on a field, or with examples, reaches a word that it does not name: $rule'
  each:
    - { rule: 머신러닝 용어는 영어로 쓴다., word: 옵티마이저, use: optimizer }
    - { rule: '제품과 프레임워크 이름은 영어로 쓴다. (Spring, React)', word: 레디스, use: Redis }
  files:
    .gate.yml: 'guides: [guide.md]'
    guide.md: "$rule\n"
    post.md: "코드에서 $word의 설정을 바꿨다.\n"
  steps:
    - { check: post.md, findings: [{ text: $word, replacement: $use, reason: { has: 'guide.md:1' } }] }

- name: listed words are fixed beside a sentence that keeps others in Hangul
  files:
    .gate.yml: 'guides: [guide.md]'
    guide.md: "# 블로그 운영 메모\n\n## 말투\n\nloader, router는 음차하지 않는다. 단, 서버와 데이터는 예외다.\n"
    post.md: "코드에서 로더의 설정을 바꿨다.\n\n서버에서 라우터의 동작을 확인했다.\n"
  steps:
    - gate: check --fix post.md
      files: { post.md: "코드에서 loader의 설정을 바꿨다.\n\n서버에서 router의 동작을 확인했다.\n" }
