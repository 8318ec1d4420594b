- name: alt-markdown
  why: A reader sees or hears this text, but it is not checked, so the old form outlives a sweep.
  files:
    .gate.yml: "version: 1\nextends: [standard-spelling]\n"
    post.md: "![메세지가 큐를 지나는 모습](flow.png)\n"
  steps:
    - { check: post.md, findings: 1 }
    - gate: check --fix post.md
      files: { post.md: "![메시지가 큐를 지나는 모습](flow.png)\n" }

- name: caption-shortcode
  why: A reader sees or hears this text, but it is not checked, so the old form outlives a sweep.
  files:
    .gate.yml: "version: 1\nextends: [standard-spelling]\n"
    post.md: "{{< figure src=\"flow.png\" caption=\"메세지가 큐를 지나는 모습\" >}}\n"
  steps:
    - { check: post.md, findings: 1 }
    - gate: check --fix post.md
      files: { post.md: "{{< figure src=\"flow.png\" caption=\"메시지가 큐를 지나는 모습\" >}}\n" }

- name: label-tab-item
  why: A reader sees or hears this text, but it is not checked, so the old form outlives a sweep.
  files:
    .gate.yml: "version: 1\nextends: [standard-spelling]\n"
    post.mdx: "<Tabs>\n<TabItem value=\"send\" label=\"메세지 보내기\">\n\n본문이다.\n\n</TabItem>\n</Tabs>\n"
  steps:
    - { check: post.mdx, findings: 1 }
    - gate: check --fix post.mdx
      files: { post.mdx: "<Tabs>\n<TabItem value=\"send\" label=\"메시지 보내기\">\n\n본문이다.\n\n</TabItem>\n</Tabs>\n" }

- name: slidev-false-heading
  why: A Slidev slide's own front matter is read as prose, so a file name or an alias in it is edited, or stops the commit as a heading.
  files:
    .gate.yml: "version: 1\nextends: [standard-spelling]\n"
    slides.md: "---\ntheme: default\n---\n\n# 표지\n\n---\nlayout: image\nimage: 메세지 흐름.png\n---\n\n본문이다.\n"
  steps:
    - { check: slides.md, findings: 0 }
    - { gate: check --fix slides.md, unchanged: slides.md }

- name: slidev-alias-edited
  why: A Slidev slide's own front matter is read as prose, so a file name or an alias in it is edited, or stops the commit as a heading.
  files:
    .gate.yml: "version: 1\nextends: [standard-spelling]\n"
    slides.md: "---\ntheme: default\n---\n\n# 표지\n\n---\nrouteAlias: 메세지\nclass:\n  - text-center\n---\n\n본문이다.\n\n<Link to=\"메세지\">돌아가기</Link>\n"
  steps:
    - { check: slides.md, findings: 0 }
    - { gate: check --fix slides.md, unchanged: slides.md }

- name: mermaid-div
  why: Diagram source outside a fence is read as prose, and the fix changes an id or a keyword.
  files:
    .gate.yml: "version: 1\nterms:\n  - { use: 콜 스택, not: [콜스택] }\n"
    post.md: "<div class=\"mermaid\">\ngraph LR\n  콜스택 --> 힙\n</div>\n"
  steps:
    - { check: post.md, findings: 0 }
    - { gate: check --fix post.md, unchanged: post.md }

- name: plantuml-keyword
  why: Diagram source outside a fence is read as prose, and the fix changes an id or a keyword.
  files:
    .gate.yml: "version: 1\nterms:\n  - { use: 클래스, not: [class] }\n"
    post.md: "@startuml\nclass 주문\n@enduml\n"
  steps:
    - { check: post.md, findings: 0 }
    - { gate: check --fix post.md, unchanged: post.md }
