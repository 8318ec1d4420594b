- name: a draft that is moved out of an excluded folder is checked by $flag
  each:
    - { flag: --staged, then: status }
    - { flag: --since=HEAD~, then: commit -qm publish }
  repository: true
  files:
    .gate.yml: 'exclude: [drafts]'
    posts/p{1..10}.md: { times: 4, text: "이 loader는 파일 {n}개를 읽는다.\n\n" }
    drafts/n.md: "이제 로더를 쓴다.\n"
  steps:
    - git: mv drafts/n.md posts/n.md
    - git: $then
    - { check: $flag, status: 1, findings: [{ path: posts/n.md, text: 로더 }] }
