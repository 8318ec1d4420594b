- name: name-version
  why: The same letters are a name only where the sentence means that thing.
  files:
    .gate.yml: "version: 1\n"
    posts/0.md: "크롬은 V8로 코드 2줄을 실행한다.\n\n이때 V8은 함수 3개를 최적화한다.\n\n크롬은 V8로 코드 4줄을 실행한다.\n\n이때 V8은 함수 5개를 최적화한다.\n"
    posts/1.md: "크롬은 V8로 코드 6줄을 실행한다.\n\n이때 V8은 함수 7개를 최적화한다.\n\n크롬은 V8로 코드 8줄을 실행한다.\n\n이때 V8은 함수 9개를 최적화한다.\n"
    posts/2.md: "크롬은 V8로 코드 10줄을 실행한다.\n\n이때 V8은 함수 11개를 최적화한다.\n\n크롬은 V8로 코드 12줄을 실행한다.\n\n이때 V8은 함수 13개를 최적화한다.\n"
    posts/3.md: "크롬은 V8로 코드 14줄을 실행한다.\n\n이때 V8은 함수 15개를 최적화한다.\n\n크롬은 V8로 코드 16줄을 실행한다.\n\n이때 V8은 함수 17개를 최적화한다.\n"
    posts/4.md: "크롬은 V8로 코드 18줄을 실행한다.\n\n이때 V8은 함수 19개를 최적화한다.\n\n크롬은 V8로 코드 20줄을 실행한다.\n\n이때 V8은 함수 21개를 최적화한다.\n"
    posts/5.md: "크롬은 V8로 코드 22줄을 실행한다.\n\n이때 V8은 함수 23개를 최적화한다.\n\n크롬은 V8로 코드 24줄을 실행한다.\n\n이때 V8은 함수 25개를 최적화한다.\n"
    posts/6.md: "크롬은 V8로 코드 26줄을 실행한다.\n\n이때 V8은 함수 27개를 최적화한다.\n\n크롬은 V8로 코드 28줄을 실행한다.\n\n이때 V8은 함수 29개를 최적화한다.\n"
    posts/7.md: "크롬은 V8로 코드 30줄을 실행한다.\n\n이때 V8은 함수 31개를 최적화한다.\n\n크롬은 V8로 코드 32줄을 실행한다.\n\n이때 V8은 함수 33개를 최적화한다.\n"
    post.md: "이 규칙은 ESLint v8에서 들어왔다.\n"
  steps:
    - { gate: check --fix post.md, unchanged: post.md }

- name: name-common-noun
  why: The same letters are a name only where the sentence means that thing.
  files:
    .gate.yml: "version: 1\n"
    posts/0.md: "이 ReplicaSet은 파드 2개를 띄운다.\n\n그러면 ReplicaSet이 3초 뒤에 줄어든다.\n\n이 ReplicaSet은 파드 4개를 띄운다.\n\n그러면 ReplicaSet이 5초 뒤에 줄어든다.\n"
    posts/1.md: "이 ReplicaSet은 파드 6개를 띄운다.\n\n그러면 ReplicaSet이 7초 뒤에 줄어든다.\n\n이 ReplicaSet은 파드 8개를 띄운다.\n\n그러면 ReplicaSet이 9초 뒤에 줄어든다.\n"
    posts/2.md: "이 ReplicaSet은 파드 10개를 띄운다.\n\n그러면 ReplicaSet이 11초 뒤에 줄어든다.\n\n이 ReplicaSet은 파드 12개를 띄운다.\n\n그러면 ReplicaSet이 13초 뒤에 줄어든다.\n"
    posts/3.md: "이 ReplicaSet은 파드 14개를 띄운다.\n\n그러면 ReplicaSet이 15초 뒤에 줄어든다.\n\n이 ReplicaSet은 파드 16개를 띄운다.\n\n그러면 ReplicaSet이 17초 뒤에 줄어든다.\n"
    posts/4.md: "이 ReplicaSet은 파드 18개를 띄운다.\n\n그러면 ReplicaSet이 19초 뒤에 줄어든다.\n\n이 ReplicaSet은 파드 20개를 띄운다.\n\n그러면 ReplicaSet이 21초 뒤에 줄어든다.\n"
    posts/5.md: "이 ReplicaSet은 파드 22개를 띄운다.\n\n그러면 ReplicaSet이 23초 뒤에 줄어든다.\n\n이 ReplicaSet은 파드 24개를 띄운다.\n\n그러면 ReplicaSet이 25초 뒤에 줄어든다.\n"
    posts/6.md: "이 ReplicaSet은 파드 26개를 띄운다.\n\n그러면 ReplicaSet이 27초 뒤에 줄어든다.\n\n이 ReplicaSet은 파드 28개를 띄운다.\n\n그러면 ReplicaSet이 29초 뒤에 줄어든다.\n"
    posts/7.md: "이 ReplicaSet은 파드 30개를 띄운다.\n\n그러면 ReplicaSet이 31초 뒤에 줄어든다.\n\n이 ReplicaSet은 파드 32개를 띄운다.\n\n그러면 ReplicaSet이 33초 뒤에 줄어든다.\n"
    post.md: "MongoDB의 replica set은 노드 세 대로 꾸린다.\n"
  steps:
    - { gate: check --fix post.md, unchanged: post.md }

- name: the letter case of a unit is its meaning
  repository: true
  files:
    posts/p{1..10}.md: { times: 4, text: "이 파일은 크기를 MB로 적고 {n}번 읽는다.\n\n메모리는 GB 단위로 늘린다.\n\n" }
    posts/n.md: "회선 속도는 초당 Mb로 잰다.\n\n대역폭은 Gb 단위로 판다.\n\n회선은 100 Mb 속도다.\n"
  steps:
    - { gate: check --fix posts/n.md, unchanged: posts/n.md }

- name: fixes settle when the site's phrase and the maker's spelling disagree
  repository: true
  files:
    posts/p{1..10}.md: { times: 4, text: "이 loader는 파일 {n}개를 읽는다.\n\n" }
    posts/a{1..10}.md: { times: 8, text: "이 서비스는 AWS에서 {n}번째로 돈다.\n\n" }
    posts/c{1..7}.md: "먼저 aws CLI를 설치한다.\n\n그다음 aws CLI로 접속한다.\n"
  steps:
    - stage: { posts/n.md: "우리는 AWS에 배포한다.\n\n먼저 AWS CLI를 설정한다.\n\n이제 로더를 쓴다.\n" }
      gate: check --staged --fix
      status: [0, 1]
