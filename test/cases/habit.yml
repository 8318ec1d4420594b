- name: where the site writes $form, 훅 gets its own verdict
  each:
    - { form: Hook, findings: [{ text: 훅, replacement: Hook, kind: to-english, term: hook }] }
    - { form: 훅, findings: 0 }
  files:
    posts/old-{1..8}.md: &habit "여기서는 $form의 동작을 살핀다. 그다음 $form도 정리한다.\n"
    draft.md: "컴포넌트 안에서 훅을 호출한다.\n"
  steps:
    - { check: draft.md, findings: $findings }

- name: the habit does not come from $source
  each:
    - { source: glosses, form: 서버(server), more: {} }
    - { source: English phrases, form: proxy server pool, more: {} }
    - { source: code, form: '`server`', more: {} }
    - { source: excluded posts, form: server, more: { .gate.yml: 'exclude: [posts]' } }
    - { source: guides, form: server, more: { .gate.yml: 'guides: [posts]' } }
  files: { 'posts/old-{1..8}.md': *habit, draft.md: &server "이 서버를 켠다.\n" }
  steps:
    - write: $more
    - &unknown { check: draft.md --all, findings: [{ action: keep, reason: no other post uses the word }] }

- name: the habit does not come from English pages
  files: { en.md: "The server is a server. Start the server, then stop the server.\n", draft.md: *server }
  steps: [*unknown]

- name: the habit does not come from untracked files
  each: [{ form: server }]
  files: { 'posts/old-{1..8}.md': *habit, draft.md: "이 서버는 요청을 받아 응답을 보낸다.\n" }
  steps:
    - git: init -q
    - { check: draft.md, findings: 0 }
    - git: add posts
    - { check: draft.md, findings: [{ replacement: server }] }

- name: once the habit is frozen, new posts cannot fail an old one
  each: [{ form: loader }]
  files: { old.md: &loader "이 로더를 연다.\n" }
  steps:
    - gate: learn
    - { write: { 'posts/old-{1..8}.md': *habit }, check: [], findings: 0 }

- name: gate learn freezes nothing while git tracks no post
  each: [{ form: loader }]
  files: { 'posts/old-{1..8}.md': *habit }
  steps:
    - git: init -q
    - { gate: learn, status: 2, stdout: '', stderr: { has: git add } }
    - { git: status --porcelain, stdout: "?? posts/\n" }

- name: a word that the lexicon lacks is found by its sound
  each: [{ form: plinkster }]
  files: { 'posts/old-{1..8}.md': *habit, draft.md: "이 플링크스터를 연다.\n" }
  steps:
    - { check: draft.md, findings: [{ text: 플링크스터, replacement: plinkster }] }

- name: Korean words are not linked to English ones that sound like them
  files:
    posts/old-{1..8}.md: "여기서는 modern의 동작을 살핀다. 그다음 modern도 정리한다.\n\n여기서는 cherry의 동작을 살핀다. 그다음 cherry도 정리한다.\n"
    draft.md: "모든 처리를 마친다.\n"
  steps:
    - { check: draft.md --all, findings: 0 }

- name: a guide that hedges is enough to report a word
  files: { .gate.yml: &guided 'guides: [guide.md]', guide.md: "# 표기\n\n서버는 가급적 영어로 쓴다.\n", draft.md: *server }
  steps:
    - { check: draft.md, findings: [{ action: report, severity: warning, reason: { has: 'guide.md:3' } }] }

- name: a guide is enough to keep a word
  files: { .gate.yml: *guided, guide.md: "# 표기\n\n자바스크립트는 한글로 쓴다.\n", draft.md: "이 자바스크립트를 본다.\n" }
  steps:
    - { check: draft.md, findings: 0 }

- name: a guide keeps the form that it names against a strong habit
  each: [{ form: loader }]
  files: { 'posts/old-{1..8}.md': *habit, .gate.yml: *guided, guide.md: "# 표기\n\n로더는 한글로 쓴다.\n", draft.md: *loader }
  steps:
    - { check: draft.md, findings: 0 }
    - { check: draft.md --all, findings: [{ action: keep, reason: { matches: 로더는 한글로 쓴다.*loader 16 times } }] }

- name: gate explain shows the counts, the guide and the rules
  each: [{ form: loader }]
  files: { 'posts/old-{1..8}.md': *habit, .gate.yml: *guided, guide.md: "# 표기\n\n로더는 영어로 쓴다.\n" }
  steps:
    - gate: explain 로더
      stdout:
        matches: '^로더 \(loader\)\n[^]*loader +16 times[^]*Guide: guide\.md:3[^]*Verdict in a new post: \w+ 로더 → loader \(\d+%\)'
    - { gate: explain loader, stdout: { matches: '16 times[^]*guide\.md:3[^]*keep loader as it is' } }
    - write: { .gate.yml: 'keep: [로더]' }
      gate: explain 로더
      stdout: { matches: 'kept by \.gate\.yml:1[^]*keep 로더 as it is' }
    - { gate: explain 사과, stdout: { has: keep 사과 as it is } }

- name: gate explain names a change that was too unsure to report, and no term for a mere guess
  files: { 'p{1..3}.md': "이 set 하나와 그 테스트를 본다.\n", 'q{1..2}.md': "저 테스트와 그 테스트도 본다.\n" }
  steps:
    - { gate: explain 세트, stdout: { matches: 'keep 세트 as it is; 세트 → set \(\d+%\) is too unsure' } }
    - { gate: explain 태스트, stdout: { lacks: (cast) } }

- name: gate init suggests a guide to a blog of $posts posts only while that is few
  each:
    - { posts: 2, stdout: { has: a guide works at once, lacks: 랜더링 } }
    - { posts: 6, stdout: { lacks: a guide works at once } }
  repository: true
  files: { 'posts/p{1..$posts}.md': "이 랜더링과 그 랜더링은 느리다.\n" }
  steps:
    - { gate: init --yes, stdout: $stdout }
