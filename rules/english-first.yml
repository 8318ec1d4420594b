# For sites that write the names of software parts in English. Everyday loanwords (서버, 파일) are left
# to the site's habit, and so is any word with a second meaning (래퍼, 훅).
version: 1
terms:
  # Parts of an interface
  - { use: picker, not: [피커, 픽커], reason: UI 요소의 이름은 영어로 씁니다 }
  - { use: calendar, not: [캘린더, 카렌다, 캘린다], reason: UI 요소의 이름은 영어로 씁니다 }
  - { use: placeholder, not: [플레이스홀더], reason: UI 요소의 이름은 영어로 씁니다 }
  - { use: breakpoint, not: [브레이크포인트], reason: UI 요소의 이름은 영어로 씁니다 }
  - { use: viewport, not: [뷰포트], reason: UI 요소의 이름은 영어로 씁니다 }
  - { use: tooltip, not: [툴팁], reason: UI 요소의 이름은 영어로 씁니다 }
  - { use: dropdown, not: [드롭다운], reason: UI 요소의 이름은 영어로 씁니다 }
  - { use: popover, not: [팝오버], reason: UI 요소의 이름은 영어로 씁니다 }
  - { use: carousel, not: [캐러셀], reason: UI 요소의 이름은 영어로 씁니다 }
  # Roles that code is named after
  - { use: adapter, not: [어댑터, 어뎁터, 아답터, 아답타], reason: 코드에 나오는 이름은 영어로 씁니다 }
  - { use: loader, not: [로더], reason: 코드에 나오는 이름은 영어로 씁니다 }
  - { use: resolver, not: [리졸버], reason: 코드에 나오는 이름은 영어로 씁니다 }
  - { use: reducer, not: [리듀서], reason: 코드에 나오는 이름은 영어로 씁니다 }
  - { use: selector, not: [셀렉터], reason: 코드에 나오는 이름은 영어로 씁니다 }
  - { use: provider, not: [프로바이더], reason: 코드에 나오는 이름은 영어로 씁니다 }
  - { use: dispatcher, not: [디스패처], reason: 코드에 나오는 이름은 영어로 씁니다 }
  - { use: interceptor, not: [인터셉터], reason: 코드에 나오는 이름은 영어로 씁니다 }
  - { use: serializer, not: [시리얼라이저], reason: 코드에 나오는 이름은 영어로 씁니다 }
  - { use: validator, not: [밸리데이터, 벨리데이터], reason: 코드에 나오는 이름은 영어로 씁니다 }
  - { use: formatter, not: [포매터, 포맷터], reason: 코드에 나오는 이름은 영어로 씁니다 }
  - { use: iterator, not: [이터레이터], reason: 코드에 나오는 이름은 영어로 씁니다 }
  - { use: observer, not: [옵저버, 옵서버], reason: 코드에 나오는 이름은 영어로 씁니다 }
  - { use: getter, not: [게터], reason: 코드에 나오는 이름은 영어로 씁니다 }
  - { use: setter, not: [세터], reason: 코드에 나오는 이름은 영어로 씁니다 }
  # Techniques, which readers look up in English
  - { use: fallback, not: [폴백], reason: 기술 용어는 영어로 씁니다 }
  - { use: payload, not: [페이로드], reason: 기술 용어는 영어로 씁니다 }
  - { use: hydration, not: [하이드레이션], reason: 기술 용어는 영어로 씁니다 }
  - { use: memoization, not: [메모이제이션], reason: 기술 용어는 영어로 씁니다 }
  - { use: debounce, not: [디바운스], reason: 기술 용어는 영어로 씁니다 }
  - { use: polyfill, not: [폴리필], reason: 기술 용어는 영어로 씁니다 }
  - { use: mutation, not: [뮤테이션], reason: 기술 용어는 영어로 씁니다 }
  - { use: assertion, not: [어설션, 어서션], reason: 기술 용어는 영어로 씁니다 }
  - { use: fixture, not: [픽스처], reason: 기술 용어는 영어로 씁니다 }
  - { use: prefix, not: [프리픽스], reason: 기술 용어는 영어로 씁니다 }
  - { use: suffix, not: [서픽스], reason: 기술 용어는 영어로 씁니다 }
keep:
  - 리렌더링 # Settled in Hangul, and 리rendering would be half a word
  - 콜 스택 # One term, whatever the site does with 스택
  - 멀티스레드 # One term, whatever the site does with 스레드
  - 클래스 로더 # One term, although 로더 alone is replaced
  - 부트 로더 # The same
