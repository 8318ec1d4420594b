- name: nothing to be committed names a private submodule's post or its words
  files:
    private/posts/p{1..10}.md: &habit { times: 4, text: "이 loader는 파일 {n}개를 읽는다.\n\n" }
    private/posts/acme-deal.md: &secret "내년에 Acme를 사들인다.\n\n코드명은 Nightjar로 정했다.\n"
  steps:
    - { cwd: private, git: init -q -b main }
    - { cwd: private, git: add -A }
    - { cwd: private, git: commit -qm posts }
    - git: init -q -b main public
    - { cwd: public, git: '-c protocol.file.allow=always submodule add -q {root}/private content' }
    - { cwd: public, git: commit -qm content }
    - { cwd: public, gate: init --yes }
    - { cwd: public, git: add -A }
    - { cwd: public, git: &search grep -ilE --cached nightjar|acme-deal -- .gate .gate.yml, status: 1 }

- name: nothing to be committed holds the words of a post that a filter encrypts
  files:
    .gitattributes: "posts/secret.md filter=git-crypt\n"
    posts/p{1..10}.md: *habit
    posts/secret.md: *secret
  steps:
    - git: init -q -b main
    - git: config filter.git-crypt.clean base64
    - git: [config, filter.git-crypt.smudge, base64 -d]
    - { commit: {}, git: 'show HEAD:posts/secret.md', stdout: { lacks: Nightjar } }
    - gate: init --yes
    - git: add -A
    - { git: *search, status: 1 }
