- name: split-database
  why: The site mostly splits one word in two, and the correct word is split to match.
  files:
    .gate.yml: "version: 1\n"
    posts/1.md: "오늘은 데이터 베이스 이야기를 적는다. 먼저 데이터 베이스 구조를 살펴보았다. 끝으로 데이터 베이스 설정을 정리했다.\n"
    posts/2.md: "지난주에는 데이터 베이스 문제로 고생했다. 결국 데이터 베이스 쪽을 고쳤다. 다음에는 데이터 베이스 문서를 읽겠다.\n"
    posts/3.md: "팀에서 데이터 베이스 정리를 맡았다. 그래서 데이터 베이스 목록을 만들었다. 아직 데이터 베이스 설명은 모자라다.\n"
    posts/4.md: "처음에는 데이터 베이스 개념이 낯설었다. 지금은 데이터 베이스 덕분에 편하다. 앞으로도 데이터 베이스 공부를 이어 간다.\n"
    posts/5.md: "오늘은 데이터 베이스 이야기를 적는다. 먼저 데이터 베이스 구조를 살펴보았다. 끝으로 데이터 베이스 설정을 정리했다.\n"
    posts/6.md: "지난주에는 데이터 베이스 문제로 고생했다. 결국 데이터 베이스 쪽을 고쳤다. 다음에는 데이터 베이스 문서를 읽겠다.\n"
    posts/7.md: "팀에서 데이터 베이스 정리를 맡았다. 그래서 데이터 베이스 목록을 만들었다. 아직 데이터 베이스 설명은 모자라다.\n"
    posts/8.md: "처음에는 데이터 베이스 개념이 낯설었다. 지금은 데이터 베이스 덕분에 편하다. 앞으로도 데이터 베이스 공부를 이어 간다.\n"
    post.md: "이 데이터베이스를 연다.\n"
  steps:
    - { gate: check --fix post.md, unchanged: post.md }

- name: split-download-verb
  why: The site mostly splits one word in two, and the correct word is split to match.
  files:
    .gate.yml: "version: 1\n"
    posts/1.md: "오늘은 다운 로드 이야기를 적는다. 먼저 다운 로드 구조를 살펴보았다. 끝으로 다운 로드 설정을 정리했다.\n"
    posts/2.md: "지난주에는 다운 로드 문제로 고생했다. 결국 다운 로드 쪽을 고쳤다. 다음에는 다운 로드 문서를 읽겠다.\n"
    posts/3.md: "팀에서 다운 로드 정리를 맡았다. 그래서 다운 로드 목록을 만들었다. 아직 다운 로드 설명은 모자라다.\n"
    posts/4.md: "처음에는 다운 로드 개념이 낯설었다. 지금은 다운 로드 덕분에 편하다. 앞으로도 다운 로드 공부를 이어 간다.\n"
    posts/5.md: "오늘은 다운 로드 이야기를 적는다. 먼저 다운 로드 구조를 살펴보았다. 끝으로 다운 로드 설정을 정리했다.\n"
    posts/6.md: "지난주에는 다운 로드 문제로 고생했다. 결국 다운 로드 쪽을 고쳤다. 다음에는 다운 로드 문서를 읽겠다.\n"
    posts/7.md: "팀에서 다운 로드 정리를 맡았다. 그래서 다운 로드 목록을 만들었다. 아직 다운 로드 설명은 모자라다.\n"
    posts/8.md: "처음에는 다운 로드 개념이 낯설었다. 지금은 다운 로드 덕분에 편하다. 앞으로도 다운 로드 공부를 이어 간다.\n"
    post.md: "파일을 다운로드한다.\n"
  steps:
    - { gate: check --fix post.md, unchanged: post.md }

- name: split-prefix
  why: The site mostly splits one word in two, and the correct word is split to match.
  files:
    .gate.yml: "version: 1\n"
    posts/1.md: "오늘은 리 렌더링 이야기를 적는다. 먼저 리 렌더링 구조를 살펴보았다. 끝으로 리 렌더링 설정을 정리했다.\n"
    posts/2.md: "지난주에는 리 렌더링 문제로 고생했다. 결국 리 렌더링 쪽을 고쳤다. 다음에는 리 렌더링 문서를 읽겠다.\n"
    posts/3.md: "팀에서 리 렌더링 정리를 맡았다. 그래서 리 렌더링 목록을 만들었다. 아직 리 렌더링 설명은 모자라다.\n"
    posts/4.md: "처음에는 리 렌더링 개념이 낯설었다. 지금은 리 렌더링 덕분에 편하다. 앞으로도 리 렌더링 공부를 이어 간다.\n"
    posts/5.md: "오늘은 리 렌더링 이야기를 적는다. 먼저 리 렌더링 구조를 살펴보았다. 끝으로 리 렌더링 설정을 정리했다.\n"
    posts/6.md: "지난주에는 리 렌더링 문제로 고생했다. 결국 리 렌더링 쪽을 고쳤다. 다음에는 리 렌더링 문서를 읽겠다.\n"
    posts/7.md: "팀에서 리 렌더링 정리를 맡았다. 그래서 리 렌더링 목록을 만들었다. 아직 리 렌더링 설명은 모자라다.\n"
    posts/8.md: "처음에는 리 렌더링 개념이 낯설었다. 지금은 리 렌더링 덕분에 편하다. 앞으로도 리 렌더링 공부를 이어 간다.\n"
    post.md: "쓸데없는 리렌더링을 막는다.\n"
  steps:
    - { gate: check --fix post.md, unchanged: post.md }

- name: join-unique-value
  why: 고유 값 here is a unique value. Joined, it is the eigenvalue that the site writes about.
  files:
    .gate.yml: "version: 1\n"
    posts/1.md: "오늘은 고유값 이야기를 적는다. 먼저 고유값 구조를 살펴보았다. 끝으로 고유값 설정을 정리했다.\n"
    posts/2.md: "지난주에는 고유값 문제로 고생했다. 결국 고유값 쪽을 고쳤다. 다음에는 고유값 문서를 읽겠다.\n"
    posts/3.md: "팀에서 고유값 정리를 맡았다. 그래서 고유값 목록을 만들었다. 아직 고유값 설명은 모자라다.\n"
    posts/4.md: "처음에는 고유값 개념이 낯설었다. 지금은 고유값 덕분에 편하다. 앞으로도 고유값 공부를 이어 간다.\n"
    posts/5.md: "오늘은 고유값 이야기를 적는다. 먼저 고유값 구조를 살펴보았다. 끝으로 고유값 설정을 정리했다.\n"
    posts/6.md: "지난주에는 고유값 문제로 고생했다. 결국 고유값 쪽을 고쳤다. 다음에는 고유값 문서를 읽겠다.\n"
    posts/7.md: "팀에서 고유값 정리를 맡았다. 그래서 고유값 목록을 만들었다. 아직 고유값 설명은 모자라다.\n"
    posts/8.md: "처음에는 고유값 개념이 낯설었다. 지금은 고유값 덕분에 편하다. 앞으로도 고유값 공부를 이어 간다.\n"
    post.md: "회원 번호는 겹치지 않는 고유 값이다.\n"
  steps:
    - { gate: check --fix post.md, unchanged: post.md }

- name: join-numeral-ten
  why: The two words are not the compound that the site writes, and joining them changes the meaning.
  files:
    .gate.yml: "version: 1\n"
    posts/1.md: "오늘은 문자열 이야기를 적는다. 먼저 문자열 구조를 살펴보았다. 끝으로 문자열 설정을 정리했다.\n"
    posts/2.md: "지난주에는 문자열 문제로 고생했다. 결국 문자열 쪽을 고쳤다. 다음에는 문자열 문서를 읽겠다.\n"
    posts/3.md: "팀에서 문자열 정리를 맡았다. 그래서 문자열 목록을 만들었다. 아직 문자열 설명은 모자라다.\n"
    posts/4.md: "처음에는 문자열 개념이 낯설었다. 지금은 문자열 덕분에 편하다. 앞으로도 문자열 공부를 이어 간다.\n"
    posts/5.md: "오늘은 문자열 이야기를 적는다. 먼저 문자열 구조를 살펴보았다. 끝으로 문자열 설정을 정리했다.\n"
    posts/6.md: "지난주에는 문자열 문제로 고생했다. 결국 문자열 쪽을 고쳤다. 다음에는 문자열 문서를 읽겠다.\n"
    posts/7.md: "팀에서 문자열 정리를 맡았다. 그래서 문자열 목록을 만들었다. 아직 문자열 설명은 모자라다.\n"
    posts/8.md: "처음에는 문자열 개념이 낯설었다. 지금은 문자열 덕분에 편하다. 앞으로도 문자열 공부를 이어 간다.\n"
    post.md: "앞에서 문자 열 개를 지운다.\n"
  steps:
    - { gate: check --fix post.md, unchanged: post.md }

- name: join-numeral-three
  why: The two words are not the compound that the site writes, and joining them changes the meaning.
  files:
    .gate.yml: "version: 1\n"
    posts/1.md: "오늘은 데이터셋 이야기를 적는다. 먼저 데이터셋 구조를 살펴보았다. 끝으로 데이터셋 설정을 정리했다.\n"
    posts/2.md: "지난주에는 데이터셋 문제로 고생했다. 결국 데이터셋 쪽을 고쳤다. 다음에는 데이터셋 문서를 읽겠다.\n"
    posts/3.md: "팀에서 데이터셋 정리를 맡았다. 그래서 데이터셋 목록을 만들었다. 아직 데이터셋 설명은 모자라다.\n"
    posts/4.md: "처음에는 데이터셋 개념이 낯설었다. 지금은 데이터셋 덕분에 편하다. 앞으로도 데이터셋 공부를 이어 간다.\n"
    posts/5.md: "오늘은 데이터셋 이야기를 적는다. 먼저 데이터셋 구조를 살펴보았다. 끝으로 데이터셋 설정을 정리했다.\n"
    posts/6.md: "지난주에는 데이터셋 문제로 고생했다. 결국 데이터셋 쪽을 고쳤다. 다음에는 데이터셋 문서를 읽겠다.\n"
    posts/7.md: "팀에서 데이터셋 정리를 맡았다. 그래서 데이터셋 목록을 만들었다. 아직 데이터셋 설명은 모자라다.\n"
    posts/8.md: "처음에는 데이터셋 개념이 낯설었다. 지금은 데이터셋 덕분에 편하다. 앞으로도 데이터셋 공부를 이어 간다.\n"
    post.md: "데이터 셋을 골라 그중 둘을 버렸다.\n"
  steps:
    - { gate: check --fix post.md, unchanged: post.md }

- name: join-object-review
  why: The first noun is the object of the verb and has its own modifier, so the two must stay apart.
  files:
    .gate.yml: "version: 1\n"
    posts/1.md: "오늘은 코드리뷰 이야기를 적는다. 먼저 코드리뷰 구조를 살펴보았다. 끝으로 코드리뷰 설정을 정리했다.\n"
    posts/2.md: "지난주에는 코드리뷰 문제로 고생했다. 결국 코드리뷰 쪽을 고쳤다. 다음에는 코드리뷰 문서를 읽겠다.\n"
    posts/3.md: "팀에서 코드리뷰 정리를 맡았다. 그래서 코드리뷰 목록을 만들었다. 아직 코드리뷰 설명은 모자라다.\n"
    posts/4.md: "처음에는 코드리뷰 개념이 낯설었다. 지금은 코드리뷰 덕분에 편하다. 앞으로도 코드리뷰 공부를 이어 간다.\n"
    posts/5.md: "오늘은 코드리뷰 이야기를 적는다. 먼저 코드리뷰 구조를 살펴보았다. 끝으로 코드리뷰 설정을 정리했다.\n"
    posts/6.md: "지난주에는 코드리뷰 문제로 고생했다. 결국 코드리뷰 쪽을 고쳤다. 다음에는 코드리뷰 문서를 읽겠다.\n"
    posts/7.md: "팀에서 코드리뷰 정리를 맡았다. 그래서 코드리뷰 목록을 만들었다. 아직 코드리뷰 설명은 모자라다.\n"
    posts/8.md: "처음에는 코드리뷰 개념이 낯설었다. 지금은 코드리뷰 덕분에 편하다. 앞으로도 코드리뷰 공부를 이어 간다.\n"
    post.md: "이 코드 리뷰해 주세요.\n"
  steps:
    - { gate: check --fix post.md, unchanged: post.md }

- name: join-object-error
  why: The first noun is the object of the verb and has its own modifier, so the two must stay apart.
  files:
    .gate.yml: "version: 1\n"
    posts/1.md: "오늘은 예외처리 이야기를 적는다. 먼저 예외처리 구조를 살펴보았다. 끝으로 예외처리 설정을 정리했다.\n"
    posts/2.md: "지난주에는 예외처리 문제로 고생했다. 결국 예외처리 쪽을 고쳤다. 다음에는 예외처리 문서를 읽겠다.\n"
    posts/3.md: "팀에서 예외처리 정리를 맡았다. 그래서 예외처리 목록을 만들었다. 아직 예외처리 설명은 모자라다.\n"
    posts/4.md: "처음에는 예외처리 개념이 낯설었다. 지금은 예외처리 덕분에 편하다. 앞으로도 예외처리 공부를 이어 간다.\n"
    posts/5.md: "오늘은 예외처리 이야기를 적는다. 먼저 예외처리 구조를 살펴보았다. 끝으로 예외처리 설정을 정리했다.\n"
    posts/6.md: "지난주에는 예외처리 문제로 고생했다. 결국 예외처리 쪽을 고쳤다. 다음에는 예외처리 문서를 읽겠다.\n"
    posts/7.md: "팀에서 예외처리 정리를 맡았다. 그래서 예외처리 목록을 만들었다. 아직 예외처리 설명은 모자라다.\n"
    posts/8.md: "처음에는 예외처리 개념이 낯설었다. 지금은 예외처리 덕분에 편하다. 앞으로도 예외처리 공부를 이어 간다.\n"
    post.md: "방금 던진 예외 처리하는 곳이 없다.\n"
  steps:
    - { gate: check --fix post.md, unchanged: post.md }

- name: join-across-open-source
  why: The phrase is 오픈 소스 + 코드, and the join cuts across it.
  files:
    .gate.yml: "version: 1\n"
    posts/1.md: "오늘은 소스코드 이야기를 적는다. 먼저 소스코드 구조를 살펴보았다. 끝으로 소스코드 설정을 정리했다.\n"
    posts/2.md: "지난주에는 소스코드 문제로 고생했다. 결국 소스코드 쪽을 고쳤다. 다음에는 소스코드 문서를 읽겠다.\n"
    posts/3.md: "팀에서 소스코드 정리를 맡았다. 그래서 소스코드 목록을 만들었다. 아직 소스코드 설명은 모자라다.\n"
    posts/4.md: "처음에는 소스코드 개념이 낯설었다. 지금은 소스코드 덕분에 편하다. 앞으로도 소스코드 공부를 이어 간다.\n"
    posts/5.md: "오늘은 소스코드 이야기를 적는다. 먼저 소스코드 구조를 살펴보았다. 끝으로 소스코드 설정을 정리했다.\n"
    posts/6.md: "지난주에는 소스코드 문제로 고생했다. 결국 소스코드 쪽을 고쳤다. 다음에는 소스코드 문서를 읽겠다.\n"
    posts/7.md: "팀에서 소스코드 정리를 맡았다. 그래서 소스코드 목록을 만들었다. 아직 소스코드 설명은 모자라다.\n"
    posts/8.md: "처음에는 소스코드 개념이 낯설었다. 지금은 소스코드 덕분에 편하다. 앞으로도 소스코드 공부를 이어 간다.\n"
    post.md: "이 도구는 오픈 소스 코드를 검사한다.\n"
  steps:
    - { gate: check --fix post.md, unchanged: post.md }

- name: split-before-suffix
  why: A compound is not split where a suffix binds its parts.
  files:
    .gate.yml: "version: 1\n"
    posts/0.md: "현재 진행 중인 일은 2개다.\n\n그 가운데 현재 진행 상황은 3번째 표에 있다.\n\n현재 진행 중인 일은 4개다.\n\n그 가운데 현재 진행 상황은 5번째 표에 있다.\n"
    posts/1.md: "현재 진행 중인 일은 6개다.\n\n그 가운데 현재 진행 상황은 7번째 표에 있다.\n\n현재 진행 중인 일은 8개다.\n\n그 가운데 현재 진행 상황은 9번째 표에 있다.\n"
    posts/2.md: "현재 진행 중인 일은 10개다.\n\n그 가운데 현재 진행 상황은 11번째 표에 있다.\n\n현재 진행 중인 일은 12개다.\n\n그 가운데 현재 진행 상황은 13번째 표에 있다.\n"
    posts/3.md: "현재 진행 중인 일은 14개다.\n\n그 가운데 현재 진행 상황은 15번째 표에 있다.\n\n현재 진행 중인 일은 16개다.\n\n그 가운데 현재 진행 상황은 17번째 표에 있다.\n"
    posts/4.md: "현재 진행 중인 일은 18개다.\n\n그 가운데 현재 진행 상황은 19번째 표에 있다.\n\n현재 진행 중인 일은 20개다.\n\n그 가운데 현재 진행 상황은 21번째 표에 있다.\n"
    posts/5.md: "현재 진행 중인 일은 22개다.\n\n그 가운데 현재 진행 상황은 23번째 표에 있다.\n\n현재 진행 중인 일은 24개다.\n\n그 가운데 현재 진행 상황은 25번째 표에 있다.\n"
    posts/6.md: "현재 진행 중인 일은 26개다.\n\n그 가운데 현재 진행 상황은 27번째 표에 있다.\n\n현재 진행 중인 일은 28개다.\n\n그 가운데 현재 진행 상황은 29번째 표에 있다.\n"
    posts/7.md: "현재 진행 중인 일은 30개다.\n\n그 가운데 현재 진행 상황은 31번째 표에 있다.\n\n현재 진행 중인 일은 32개다.\n\n그 가운데 현재 진행 상황은 33번째 표에 있다.\n"
    post.md: "이전 작업은 아직 현재진행형이다.\n"
  steps:
    - { gate: check --fix post.md, unchanged: post.md }
