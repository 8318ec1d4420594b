- name: majority-message
  why: The site mostly misspells the word, and the correct spelling is rewritten to the mistake.
  files:
    .gate.yml: "version: 1\n"
    posts/1.md: "오늘은 메세지 이야기를 적는다. 먼저 메세지 구조를 살펴보았다. 끝으로 메세지 설정을 정리했다.\n"
    posts/2.md: "지난주에는 메세지 문제로 고생했다. 결국 메세지 쪽을 고쳤다. 다음에는 메세지 문서를 읽겠다.\n"
    posts/3.md: "팀에서 메세지 정리를 맡았다. 그래서 메세지 목록을 만들었다. 아직 메세지 설명은 모자라다.\n"
    posts/4.md: "처음에는 메세지 개념이 낯설었다. 지금은 메세지 덕분에 편하다. 앞으로도 메세지 공부를 이어 간다.\n"
    posts/5.md: "오늘은 메세지 이야기를 적는다. 먼저 메세지 구조를 살펴보았다. 끝으로 메세지 설정을 정리했다.\n"
    posts/6.md: "지난주에는 메세지 문제로 고생했다. 결국 메세지 쪽을 고쳤다. 다음에는 메세지 문서를 읽겠다.\n"
    posts/7.md: "팀에서 메세지 정리를 맡았다. 그래서 메세지 목록을 만들었다. 아직 메세지 설명은 모자라다.\n"
    posts/8.md: "처음에는 메세지 개념이 낯설었다. 지금은 메세지 덕분에 편하다. 앞으로도 메세지 공부를 이어 간다.\n"
    post.md: "새 메시지를 보낸다.\n"
  steps:
    - { gate: check --fix post.md, unchanged: post.md }

- name: majority-count
  why: The site mostly misspells the word, and the correct spelling is rewritten to the mistake.
  files:
    .gate.yml: "version: 1\n"
    posts/1.md: "오늘은 갯수 이야기를 적는다. 먼저 갯수 구조를 살펴보았다. 끝으로 갯수 설정을 정리했다.\n"
    posts/2.md: "지난주에는 갯수 문제로 고생했다. 결국 갯수 쪽을 고쳤다. 다음에는 갯수 문서를 읽겠다.\n"
    posts/3.md: "팀에서 갯수 정리를 맡았다. 그래서 갯수 목록을 만들었다. 아직 갯수 설명은 모자라다.\n"
    posts/4.md: "처음에는 갯수 개념이 낯설었다. 지금은 갯수 덕분에 편하다. 앞으로도 갯수 공부를 이어 간다.\n"
    posts/5.md: "오늘은 갯수 이야기를 적는다. 먼저 갯수 구조를 살펴보았다. 끝으로 갯수 설정을 정리했다.\n"
    posts/6.md: "지난주에는 갯수 문제로 고생했다. 결국 갯수 쪽을 고쳤다. 다음에는 갯수 문서를 읽겠다.\n"
    posts/7.md: "팀에서 갯수 정리를 맡았다. 그래서 갯수 목록을 만들었다. 아직 갯수 설명은 모자라다.\n"
    posts/8.md: "처음에는 갯수 개념이 낯설었다. 지금은 갯수 덕분에 편하다. 앞으로도 갯수 공부를 이어 간다.\n"
    post.md: "항목의 개수를 센다.\n"
  steps:
    - { gate: check --fix post.md, unchanged: post.md }

- name: majority-manual
  why: The site mostly misspells the word, and the correct spelling is rewritten to the mistake.
  files:
    .gate.yml: "version: 1\n"
    posts/1.md: "오늘은 메뉴얼 이야기를 적는다. 먼저 메뉴얼 구조를 살펴보았다. 끝으로 메뉴얼 설정을 정리했다.\n"
    posts/2.md: "지난주에는 메뉴얼 문제로 고생했다. 결국 메뉴얼 쪽을 고쳤다. 다음에는 메뉴얼 문서를 읽겠다.\n"
    posts/3.md: "팀에서 메뉴얼 정리를 맡았다. 그래서 메뉴얼 목록을 만들었다. 아직 메뉴얼 설명은 모자라다.\n"
    posts/4.md: "처음에는 메뉴얼 개념이 낯설었다. 지금은 메뉴얼 덕분에 편하다. 앞으로도 메뉴얼 공부를 이어 간다.\n"
    posts/5.md: "오늘은 메뉴얼 이야기를 적는다. 먼저 메뉴얼 구조를 살펴보았다. 끝으로 메뉴얼 설정을 정리했다.\n"
    posts/6.md: "지난주에는 메뉴얼 문제로 고생했다. 결국 메뉴얼 쪽을 고쳤다. 다음에는 메뉴얼 문서를 읽겠다.\n"
    posts/7.md: "팀에서 메뉴얼 정리를 맡았다. 그래서 메뉴얼 목록을 만들었다. 아직 메뉴얼 설명은 모자라다.\n"
    posts/8.md: "처음에는 메뉴얼 개념이 낯설었다. 지금은 메뉴얼 덕분에 편하다. 앞으로도 메뉴얼 공부를 이어 간다.\n"
    post.md: "이 매뉴얼을 읽는다.\n"
  steps:
    - { gate: check --fix post.md, unchanged: post.md }

- name: typo-two-candidates
  why: A word one letter from a common one is often no typo of it.
  files:
    .gate.yml: "version: 1\n"
    posts/0.md: "이 태스크는 2초마다 돈다.\n\n새 태스크를 큐에 3개 넣는다.\n\n이 태스크는 4초마다 돈다.\n\n새 태스크를 큐에 5개 넣는다.\n"
    posts/1.md: "이 태스크는 6초마다 돈다.\n\n새 태스크를 큐에 7개 넣는다.\n\n이 태스크는 8초마다 돈다.\n\n새 태스크를 큐에 9개 넣는다.\n"
    posts/2.md: "이 태스크는 10초마다 돈다.\n\n새 태스크를 큐에 11개 넣는다.\n\n이 태스크는 12초마다 돈다.\n\n새 태스크를 큐에 13개 넣는다.\n"
    posts/3.md: "이 태스크는 14초마다 돈다.\n\n새 태스크를 큐에 15개 넣는다.\n\n이 태스크는 16초마다 돈다.\n\n새 태스크를 큐에 17개 넣는다.\n"
    posts/4.md: "이 태스크는 18초마다 돈다.\n\n새 태스크를 큐에 19개 넣는다.\n\n이 태스크는 20초마다 돈다.\n\n새 태스크를 큐에 21개 넣는다.\n"
    posts/5.md: "이 태스크는 22초마다 돈다.\n\n새 태스크를 큐에 23개 넣는다.\n\n이 태스크는 24초마다 돈다.\n\n새 태스크를 큐에 25개 넣는다.\n"
    posts/6.md: "이 태스크는 26초마다 돈다.\n\n새 태스크를 큐에 27개 넣는다.\n\n이 태스크는 28초마다 돈다.\n\n새 태스크를 큐에 29개 넣는다.\n"
    posts/7.md: "이 태스크는 30초마다 돈다.\n\n새 태스크를 큐에 31개 넣는다.\n\n이 태스크는 32초마다 돈다.\n\n새 태스크를 큐에 33개 넣는다.\n"
    posts/8.md: "이 태스크는 34초마다 돈다.\n\n새 태스크를 큐에 35개 넣는다.\n\n이 태스크는 36초마다 돈다.\n\n새 태스크를 큐에 37개 넣는다.\n"
    posts/9.md: "이 태스크는 38초마다 돈다.\n\n새 태스크를 큐에 39개 넣는다.\n\n이 태스크는 40초마다 돈다.\n\n새 태스크를 큐에 41개 넣는다.\n"
    posts/10.md: "이 태스크는 42초마다 돈다.\n\n새 태스크를 큐에 43개 넣는다.\n\n이 태스크는 44초마다 돈다.\n\n새 태스크를 큐에 45개 넣는다.\n"
    posts/11.md: "이 태스크는 46초마다 돈다.\n\n새 태스크를 큐에 47개 넣는다.\n\n이 태스크는 48초마다 돈다.\n\n새 태스크를 큐에 49개 넣는다.\n"
    posts/12.md: "이 태스크는 50초마다 돈다.\n\n새 태스크를 큐에 51개 넣는다.\n\n이 태스크는 52초마다 돈다.\n\n새 태스크를 큐에 53개 넣는다.\n"
    posts/13.md: "이 태스크는 54초마다 돈다.\n\n새 태스크를 큐에 55개 넣는다.\n\n이 태스크는 56초마다 돈다.\n\n새 태스크를 큐에 57개 넣는다.\n"
    posts/14.md: "이 태스크는 58초마다 돈다.\n\n새 태스크를 큐에 59개 넣는다.\n\n이 태스크는 60초마다 돈다.\n\n새 태스크를 큐에 61개 넣는다.\n"
    posts/15.md: "이 태스크는 62초마다 돈다.\n\n새 태스크를 큐에 63개 넣는다.\n\n이 태스크는 64초마다 돈다.\n\n새 태스크를 큐에 65개 넣는다.\n"
    post.md: "배포 전에 단위 테스크 코드를 돌린다.\n"
  steps:
    - { gate: check --fix post.md, unchanged: post.md }

- name: a word that the post defines by its English is no typo
  repository: true
  files:
    posts/p{1..10}.md: { times: 4, text: "이 어댑터 클래스는 요청 {n}개를 넘긴다.\n\n" }
    posts/n.md: "어댑티(Adaptee)는 감싸지는 쪽이다.\n\n어댑티 클래스는 옛 인터페이스를 가진다.\n\n여기서 어댑티는 옛 라이브러리다.\n"
  steps:
    - { gate: check --fix posts/n.md, files: { posts/n.md: { lacks: 어댑터 } } }

- name: an ending is not taken for a dropped last syllable
  repository: true
  files:
    posts/p{1..10}.md: { times: 4, text: "이 엔드포인트는 요청 {n}개를 받는다.\n\n" }
    posts/n.md: "이것은 요청을 받는 엔드포인다. 서버가 값을 돌려준다.\n"
  steps:
    - { gate: check --fix posts/n.md, files: { posts/n.md: { lacks: 엔드포인트. } } }

- name: a slip beside its word is reported on a first post, and never fixed ($slip)
  each:
    - { slip: 플레이러가, word: 플레이어 } # a wrong key
    - { slip: 리스소가, word: 리소스 } # two keys swapped
    - { slip: 컴플라언스가, word: 컴플라이언스 } # a syllable left out
    - { slip: 풀더가, word: 폴더 }
    - { slip: 테입이, word: 타입 } # a listed error, but of another word
  files:
    a.md: "$word 하나를 골랐다. 그 $word 이름을 바꿨다. 새 $word 둘을 더했다.\n\n그러자 $slip 사라졌다.\n"
  steps:
    - { check: a.md --fix, status: 0, findings: [{ line: 3, replacement: $word, action: report }], unchanged: [a.md] }

- name: no slip is reported in $what
  each:
    - { what: a short word beside one use, post: "폴더를 열었다. 풀더가 비었다.", other: 다른 글이다., config: 'version: 1' }
    - { what: a word that the post repeats, post: "폴더 하나, 폴더 둘, 폴더 셋이다. 풀더가 비었다. 풀더를 열었다.", other: 다른 글이다., config: 'version: 1' }
    - { what: a word that another post has, post: "폴더 하나, 폴더 둘, 폴더 셋이다. 풀더가 비었다.", other: 풀더를 열었다., config: 'version: 1' }
    - { what: a person's name, post: "폴더 하나, 폴더 둘, 폴더 셋이다. 풀더 님이 왔다.", other: 다른 글이다., config: 'version: 1' }
    - { what: a word that is kept, post: "폴더 하나, 폴더 둘, 폴더 셋이다. 풀더가 비었다.", other: 다른 글이다., config: 'keep: [풀더]' }
    - { what: a kind that is off, post: "폴더 하나, 폴더 둘, 폴더 셋이다. 풀더가 비었다.", other: 다른 글이다., config: 'checks: { spelling: off }' }
  files: { .gate.yml: $config, a.md: $post, b.md: $other }
  steps:
    - { check: a.md, findings: 0 }

- name: an error inside what may be a company's solid name is reported, and in another compound mended
  files:
    a.md: "첫 직장은 데이타솔루션이었다.\n\n다음은 한국컨텐츠미디어였다.\n\n거기서 에러메세지를 고쳤다.\n"
  steps:
    - check: a.md
      findings: [{ line: 1, hold: name }, { line: 3, hold: name }, { line: 5, action: fix }]

- name: node.js is taken for the product, and only reported since it may be a file
  files:
    p{1..8}.md: "이번에는 Node.js로 만들었다. 그 Node.js는 빠르다.\n"
    a.md: "서버는 node.js로 만들었다.\n\n진입점은 index.js이고 src/node.js도 읽는다.\n"
  steps:
    - { check: a.md, findings: [{ line: 1, replacement: Node.js, hold: literal }] }
