- name: a word that only looks like the term is reported, and the same word is fixed elsewhere
  files:
    .gate.yml: &rules |
      terms:
        - { use: Job, not: [잡] }
        - { use: 세트, not: [셋] }
        - { use: Git, not: [깃] }
        - { use: 폴더, not: [디렉터리] }
        - { use: 웹훅, not: [webhook] }
        - { use: 기본값, not: [default] }
        - { use: 페이지, not: [Page] }
        - { use: 캐시, not: [Cache] }
        - { use: 값, not: [밸류] }
        - { use: 이진, not: [바이너리] }
        - { use: 인공지능, not: [A.I] }
        - { use: 퍼시스턴트볼륨, not: [PersistentVolume] }
        - { use: 스프라이트, not: [Sprites] }
        - { use: 아토믹, not: [원자적] }
        - { use: 요청, not: [request] }
    held.md: |
      손으로 잡을 곳이 마땅치 않다.

      그 셋은 서로 닮았다.

      우리 모임은 깃-발이다.

      옵션 - 저장 - 기본 디렉터리에 경로를 적는다.

      도구 - 디렉터리 비교 - 시작 순서로 간다.

      검색 상자에 webhook을 치면 목록이 줄어든다.

      문서에서 webhook으로 검색하면 나온다.

      theme이 default인 경우에는 흰 바탕을 쓴다.

      이 정리는 Mary K. Page가 증명했다.

      응답에 Cache- Control을 붙인다.

      원래 webhook은 갈고리라는 뜻에서 왔다.

      저장소는 퍼시턴트볼륨(PersistentVolume)으로 붙인다.

      Sprites, Scripts 폴더를 지운다.

      카운터를 원자적으로 올린다.

      맵에서 밸류값을 꺼낸다.

      서버가 바이너리를 내려받는다.

      요즘은 A.I.가 초안을 쓴다.

      지금 request-요청주기를 본다.
    fixed.md: |
      예약 잡을 새벽에 돌린다.

      규칙 셋은 따로 둔다.

      준비 - 디렉터리를 먼저 만든다.

      서버에 webhook을 등록한다.

      서버가 바이너리 파일을 읽는다.
  steps:
    - { check: held.md, findings: 18 }
    - gate: check --fix
      unchanged: held.md
      files:
        fixed.md: { has: [예약 Job을, 규칙 세트는, 폴더를 먼저, 웹훅을 등록, 이진 파일을] }

- name: a word after the term that only looks like its suffix stays apart
  files:
    .gate.yml: *rules
    a.md: |
      오늘 request 만 건을 받았다.

      먼저 request 한 달 치를 모은다.

      자료를 request 한 사람에게 알린다.

      이번에는 request 만 받았다.
  steps:
    - gate: check --fix
      files:
        a.md: { has: [요청 만 건을, 요청 한 달 치를, 요청한 사람에게, 요청만 받았다] }

- name: a list of what drafts do is not enforced, under $label
  each: [{ label: '## 지뢰밭' }, { label: 'AI가 쓴 글의 특징:' }, { label: 신입들이 흔히 저지르는 일이다. }]
  files:
    .gate.yml: "guides: [guide.md]\nextends: [./guide.md]\n"
    guide.md: "# 용어\n\n피커 대신 picker를 쓴다.\n\n$label\n\n- loader 대신 로더를 쓴다.\n"
    post.md: "이번에는 loader와 피커를 추가했다.\n"
  steps:
    - { gate: check --fix post.md, files: { post.md: "이번에는 loader와 picker를 추가했다.\n" } }

- name: what is withdrawn, ranked or told of others asks for no loanword
  files:
    .gate.yml: "guides: [guide.md]\n"
    guide.md: |
      - 사용자 > 유저
      - ~~loader 대신 로더~~
      - hook 대신 훅을 쓴다. (폐지)
      - People write 라우터 instead of router.
      - Replace 메소드 with 메서드. Substitute picker for 피커.
    post.md: "사용자가 loader와 hook을 추가했다. 그리고 router와 picker를 지웠다.\n"
  steps:
    - { check: post.md, findings: 0 }

- name: a sentence that says replace is enforced
  files:
    .gate.yml: "extends: [./guide.md]\n"
    guide.md: "Replace 유저 with 사용자.\n"
    post.md: "유저는 화면을 본다.\n"
  steps:
    - { gate: check --fix post.md, files: { post.md: "사용자는 화면을 본다.\n" } }
