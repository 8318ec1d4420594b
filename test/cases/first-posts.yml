- name: own-spelling
  why: A post's own clear majority is evidence, with no other post.
  files:
    .gate.yml: "version: 1\n"
    post.md: "이 메서드는 느리다. 그 메서드는 빠르다. 새 메서드를 만들었다. 저 메서드도 고쳤다.\n\n옛 메소드는 지웠다.\n"
  steps:
    - gate: check --fix post.md
      files: { post.md: "이 메서드는 느리다. 그 메서드는 빠르다. 새 메서드를 만들었다. 저 메서드도 고쳤다.\n\n옛 메서드는 지웠다.\n" }

- name: own-english
  why: A post's own clear majority is evidence, with no other post.
  files:
    .gate.yml: "version: 1\n"
    post.md: "달력은 picker로 연다. 이 picker는 날짜를 고른다. 그 picker는 시간을 고른다.\n\n키보드로도 picker를 다룬다. 화면이 좁으면 picker가 접힌다. 새 picker는 범위도 고른다.\n\n값이 바뀌면 picker가 알려 준다. 초점은 picker에 남는다.\n\n바깥을 누르면 피커가 닫힌다.\n"
  steps:
    - gate: check --fix post.md
      files: { post.md: "달력은 picker로 연다. 이 picker는 날짜를 고른다. 그 picker는 시간을 고른다.\n\n키보드로도 picker를 다룬다. 화면이 좁으면 picker가 접힌다. 새 picker는 범위도 고른다.\n\n값이 바뀌면 picker가 알려 준다. 초점은 picker에 남는다.\n\n바깥을 누르면 picker가 닫힌다.\n" }

- name: first-post-spelling
  why: A plain error needs no habit.
  files:
    .gate.yml: "version: 1\n"
    post.md: "오류 메세지를 읽고 캐쉬를 비웠다.\n"
  steps:
    - gate: check --fix post.md
      files: { post.md: "오류 메시지를 읽고 캐시를 비웠다.\n" }

- name: first-post-names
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

- name: an error is mended inside the compound $wrong
  each:
    - { wrong: 에러메세지를, right: 에러메시지를 }
    - { wrong: 캐쉬서버를, right: 캐시서버를 }
    - { wrong: 파일갯수를, right: 파일개수를 }
  files:
    post.md: "먼저 $wrong 확인한다.\n"
  steps:
    - { check: post.md, status: 1, findings: [{ kind: spelling, source: rule, probability: null }] }
    - { gate: check --fix post.md, status: 0, files: { post.md: "먼저 $right 확인한다.\n" } }

- name: an error of two words, $wrong, is mended
  each:
    - { wrong: 써드 파티를, right: 서드 파티를 }
    - { wrong: 패치 조인을, right: 페치 조인을 }
  files:
    post.md: "여기서는 $wrong 쓴다.\n"
  steps:
    - { gate: check --fix post.md, files: { post.md: "여기서는 $right 쓴다.\n" } }

- name: a first post saved with $way has the same errors mended, and keeps the rest
  each:
    - { way: CRLF, start: '', end: "\r\n", compound: 에러메세지, rest: 읽는다 }
    - { way: a BOM, start: "\uFEFF", end: "\n", compound: 에러메세지, rest: 읽는다 }
    - way: decomposed Hangul
      start: ''
      end: "\n"
      compound: "\u110B\u1166\u1105\u1165\u1106\u1166\u1109\u1166\u110C\u1175"
      rest: "\u110B\u1175\u11B0\u1102\u1173\u11AB\u1103\u1161"
  files:
    post.md: "$start$compound를 $rest.$end$end그 Github에서 $rest.$end"
  steps:
    - check: post.md
      findings: [{ line: 1, column: 1, replacement: 에러메시지 }, { line: 3, column: 3, replacement: GitHub }]
    - gate: check --fix post.md
      files: { post.md: "$start에러메시지를 $rest.$end$end그 GitHub에서 $rest.$end" }

- name: a maker's spelling is not forced on a version, a unit, a plural or an address
  files:
    post.md: "예제는 Typescript로 짰다.\n\n이 규칙은 ESLint v8에서 들어왔다.\n\n회선은 100 Mb 속도다.\n\n여러 CAs를 믿는다.\n\n코드는 github.com에 있다.\n"
  steps:
    - { check: post.md, findings: [{ line: 1, text: Typescript, replacement: TypeScript, action: fix }] }

- name: an error that the site has settled on is left, and its other errors are not
  files:
    posts/p{1..4}.md: { times: 3, text: "이 메세지는 {n}초 뒤에 간다.\n\n" }
    post.md: "새 메세지를 보낸다.\n\n그 에러메세지를 읽는다.\n\n먼저 캐쉬를 비운다.\n\n이 메시지는 맞다.\n"
  steps:
    - { check: post.md, findings: [{ line: 5, text: 캐쉬, replacement: 캐시 }] }

- name: an error is not settled by $how
  each:
    - { how: one post that repeats it, posts: 'posts/p{1..1}.md', times: 20 }
    - { how: a stray use in a few posts, posts: 'posts/p{1..3}.md', times: 1 }
  files:
    $posts: { times: $times, text: "이 메세지는 {n}초 뒤에 간다.\n\n" }
    post.md: "새 메세지를 보낸다.\n"
  steps:
    - { gate: check --fix post.md, files: { post.md: "새 메시지를 보낸다.\n" } }

- name: a rule may ask for $use, which the lexicon would mend
  each: [{ use: 메세지, not: 메시지 }, { use: Github, not: GitHub }]
  files:
    .gate.yml: 'terms: [{ use: $use, not: [$not] }]'
    post.md: "이 $not도 본다.\n\n그 $use도 본다.\n"
  steps:
    - { gate: check --fix post.md, status: 0, files: { post.md: "이 $use도 본다.\n\n그 $use도 본다.\n" } }
    - { check: post.md, findings: 0 }

- name: an error that $config asks for is left inside a compound too
  each: [{ config: 'keep: [메세지]' }, { config: 'terms: [{ use: 메세지, not: [메시지] }]' }]
  files:
    .gate.yml: $config
    post.md: "새 메세지를 보낸다.\n\n그 에러메세지를 읽는다.\n"
  steps:
    - { check: post.md, findings: 0 }

- name: a post that is evenly split has no majority
  files:
    post.md: "이 메서드는 느리다. 그 메서드는 빠르다.\n\n옛 메소드는 지웠다. 새 메소드를 만들었다.\n"
  steps:
    - { check: post.md, findings: 0 }

- name: a post's own majority does not lead into an error
  files:
    post.md: "이 메세지는 짧다. 그 메세지는 길다. 새 메세지를 보냈다. 저 메세지도 읽었다.\n\n옛 메시지는 지웠다.\n"
  steps:
    - { gate: check --fix post.md, files: { post.md: { lacks: 메세지 } } }
