version: 1
include: [posts]
guides: [docs/writing.md]

terms:
  - use: 스레드
    not: [쓰레드]
    reason: 외래어 표기법

keep: [콜 스택]
