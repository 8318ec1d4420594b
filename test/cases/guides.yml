- name: guide-names-it
  pending: true
  why: A guide that names the word decides it, with no habit.
  files:
    .gate.yml: "version: 1\nguides: [guide.md]\n"
    guide.md: "## 용어\n\n- 기술 용어는 음차하지 않고 영어로 쓴다.\n  - 지양: 로더, 뮤테이션\n  - 권장: loader, mutation\n- 이미 굳어진 외래어(서버, 콜 스택)는 한글로 쓴다.\n"
    post.md: "경로가 바뀌면 로더가 먼저 데이터를 요청한다.\n"
  steps:
    - gate: check --fix post.md
      files: { post.md: "경로가 바뀌면 loader가 먼저 데이터를 요청한다.\n" }

- name: guide-everyday
  pending: true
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
