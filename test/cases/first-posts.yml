- name: own-spelling
  pending: true
  why: A post's own clear majority is evidence, with no other post.
  files:
    .gate.yml: "version: 1\n"
    post.md: "이 메서드는 느리다. 그 메서드는 빠르다. 새 메서드를 만들었다. 저 메서드도 고쳤다.\n\n옛 메소드는 지웠다.\n"
  steps:
    - gate: check --fix post.md
      files: { post.md: "이 메서드는 느리다. 그 메서드는 빠르다. 새 메서드를 만들었다. 저 메서드도 고쳤다.\n\n옛 메서드는 지웠다.\n" }

- name: own-english
  pending: true
  why: A post's own clear majority is evidence, with no other post.
  files:
    .gate.yml: "version: 1\n"
    post.md: "달력은 picker로 연다. 이 picker는 날짜를 고른다. 그 picker는 시간을 고른다.\n\n키보드로도 picker를 다룬다. 화면이 좁으면 picker가 접힌다. 새 picker는 범위도 고른다.\n\n값이 바뀌면 picker가 알려 준다. 초점은 picker에 남는다.\n\n바깥을 누르면 피커가 닫힌다.\n"
  steps:
    - gate: check --fix post.md
      files: { post.md: "달력은 picker로 연다. 이 picker는 날짜를 고른다. 그 picker는 시간을 고른다.\n\n키보드로도 picker를 다룬다. 화면이 좁으면 picker가 접힌다. 새 picker는 범위도 고른다.\n\n값이 바뀌면 picker가 알려 준다. 초점은 picker에 남는다.\n\n바깥을 누르면 picker가 닫힌다.\n" }

- name: first-post-spelling
  pending: true
  why: A plain error needs no habit.
  files:
    .gate.yml: "version: 1\n"
    post.md: "오류 메세지를 읽고 캐쉬를 비웠다.\n"
  steps:
    - gate: check --fix post.md
      files: { post.md: "오류 메시지를 읽고 캐시를 비웠다.\n" }

- name: first-post-names
  pending: true
  why: A plain error needs no habit.
  files:
    .gate.yml: "version: 1\n"
    post.md: "예제는 Javascript로 짜서 Github에 올렸다.\n"
  steps:
    - gate: check --fix post.md
      files: { post.md: "예제는 JavaScript로 짜서 GitHub에 올렸다.\n" }

- name: first-post-accepted
  why: A spelling that the field accepts is no error.
  files:
    .gate.yml: "version: 1\n"
    post.md: "이 메소드는 디렉토리를 만든다.\n"
  steps:
    - { check: post.md, findings: 0 }
    - { gate: check --fix post.md, unchanged: post.md }

- name: settled-error
  why: A site that has settled on a misspelling is not nagged about it at each use.
  files:
    .gate.yml: "version: 1\n"
    posts/0.md: "이 메세지는 2초 뒤에 간다.\n\n그 메세지를 3번 읽는다.\n\n이 메세지는 4초 뒤에 간다.\n\n그 메세지를 5번 읽는다.\n"
    posts/1.md: "이 메세지는 6초 뒤에 간다.\n\n그 메세지를 7번 읽는다.\n\n이 메세지는 8초 뒤에 간다.\n\n그 메세지를 9번 읽는다.\n"
    posts/2.md: "이 메세지는 10초 뒤에 간다.\n\n그 메세지를 11번 읽는다.\n\n이 메세지는 12초 뒤에 간다.\n\n그 메세지를 13번 읽는다.\n"
    posts/3.md: "이 메세지는 14초 뒤에 간다.\n\n그 메세지를 15번 읽는다.\n\n이 메세지는 16초 뒤에 간다.\n\n그 메세지를 17번 읽는다.\n"
    posts/4.md: "이 메세지는 18초 뒤에 간다.\n\n그 메세지를 19번 읽는다.\n\n이 메세지는 20초 뒤에 간다.\n\n그 메세지를 21번 읽는다.\n"
    posts/5.md: "이 메세지는 22초 뒤에 간다.\n\n그 메세지를 23번 읽는다.\n\n이 메세지는 24초 뒤에 간다.\n\n그 메세지를 25번 읽는다.\n"
    posts/6.md: "이 메세지는 26초 뒤에 간다.\n\n그 메세지를 27번 읽는다.\n\n이 메세지는 28초 뒤에 간다.\n\n그 메세지를 29번 읽는다.\n"
    posts/7.md: "이 메세지는 30초 뒤에 간다.\n\n그 메세지를 31번 읽는다.\n\n이 메세지는 32초 뒤에 간다.\n\n그 메세지를 33번 읽는다.\n"
    post.md: "새 메세지를 보낸다.\n"
  steps:
    - { check: post.md, findings: 0 }
    - { gate: check --fix post.md, unchanged: post.md }
