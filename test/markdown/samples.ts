/** A source, and the text of its blocks. `□` is what is opaque. */
export type Sample = readonly [source: string, ...blocks: string[]];

export const MARKDOWN: Record<string, Sample[]> = {
  'inline markup': [
    ['스**피커**와 *값*과 ~~창~~', '스피커와 값과 창'],
    ['**피커(달력)**를 _피커_는 ==값==', '피커(달력)를 피커는 값'],
    ['1~2개와 3~4개', '1~2개와 3~4개'],
    ['하나  \n둘\\\n셋\n넷<br>다섯<br />여섯', '하나\n둘\n셋\n넷\n다섯\n여섯'],
    ['> 하나\n> 둘\n>\n> - [x] 셋\n>   넷', '하나\n둘', '셋\n넷'],
    ['값 &amp; &#54588;&#xCEE4; &hearts; \\*별\\*', '값 & 피커 □ *별*'],
    ['`피커`와 ``a`b``', '□와 □'],
    ['only English\n\n```\n피커\n```\n\n    피커\n\n~~~\n피커'],
    ['| 이름 | 값 \\| 둘 |\n|-|-|\n| 피커 | `a` |', '이름', '값 | 둘', '피커'],
    ['제목\n===\n\n## 둘째 ##', '제목', '둘째'],
  ],
  links: [
    ['[피커](피커 "피커")와 ![피커](a.png)', '피커와 □'],
    ['[값][피커]를\n\n[피커]: /피커 "피커"', '값를'],
    ['[값][피커]를', '[값]□를'],
    ['피커[^주석]를\n\n[^주석]: 설명이다', '피커를', '설명이다'],
    ['[[피커]]와 [[피커#값|별칭]]과 ![[피커.png|그림]]', '□와 별칭과 □'],
    ['| 값 |\n|-|\n| [[피커\\|별칭]] |', '값', '별칭'],
    ['[안내](내 피커 문서.md)를', '안내를'],
  ],
  addresses: [
    ['주소 https://a.kr/피커?q=값#끝, <https://a.kr/피커> www.a.kr/피커 끝', '주소 □, □ □ 끝'],
    ['**https://a.kr/글** 피커', '□ 피커'],
    ['메일 피커@a.kr @피커 #피커 #글/피커 C#과 #1', '메일 □ □ □ □ C#과 #1'],
    ['파일 피커.md를 ./피커 /글/피커 ~/피커 docs/피커 글/피커.png C:\\글\\피커', '파일 □를 □ □ □ □ □ □'],
    ['피커/캘린더와 입력/출력/오류, UI/피커, `a`/피커', '피커/캘린더와 입력/출력/오류, UI/피커, □/피커'],
    ['Node.js와 package.json을 연다.then은', 'Node.js와 □을 연다.then은'],
    ['MAX_SIZE의 피커_설정 name="피커"', '□의 □ name□'],
  ],
  HTML: [
    ['<div title="피커">\n하나 <b>둘</b>\n<p>셋</p>\n</div>', '하나 둘', '셋'],
    ['<details>\n`피커` [값](피커) **창**\n```\n피커\n```\n</details>', '□ 값 창'],
    ['값 <code>피커</code> <kbd>피커</kbd> <img alt="피커">', '값 □ □ □'],
    ['<pre>\n피커\n\n피커\n</pre>\n\n<svg>\n\n<text>피커</text>\n\n</svg>\n\n값', '값'],
    ['<script>\n// 피커\n</script>\n<style>/* 피커 */</style>\n<textarea>피커</textarea>'],
    ['태그 <style>은 값\n\n피커\n\n`</style>`', '태그 □은 값', '피커'],
    ['피<!-- 피커 -->커\n\n<!--\n피커\n\n피커\n-->', '피커'],
    ['피커<sup>Picker</sup> <ruby>값<rp>(</rp><rt>value</rt><rp>)</rp></ruby>', '피커(Picker) 값(value)'],
    ['> <a\n> title="피커">값</a>', '값'],
    ['<div title="a"" 피커>값</div>', '값'],
    ['<피커>와 a < b', '<피커>와 a < b'],
  ],
  templates: [
    ['{% raw %}\n\n피커\n\n{% endraw %}\n\n{%- comment -%}피커{%- endcomment -%} 값', '□ 값'],
    ['{% highlight js %}\n피커\n\n피커\n{% endhighlight %}\n값', '값'],
    ['{% if a == "피커" %}값{% endif %} {{ 피커 | f: "}" }}', '□값□ □'],
    ['값\n{: .피커 title="피커"}', '값'],
    ['{{< note title="피커" >}}\n값\n{{< /note >}}', '□\n값\n□'],
    ['{{< highlight go >}}\n\n피커\n\n{{< /highlight >}}\n\n{{% tab codelang="sh" %}}피커{{% /tab %}}'],
    ['[값]({{< ref "피커" >}})을', '값을'],
    ['값 %%피커%% 창 ^id-1\n\n%%\n피커\n\n피커\n%%', '값 □ 창'],
  ],
  maths: [
    ['값 $피커$ $a_{피커} * b * c$ $$피커$$', '값 □ □ □'],
    ['$$ a = 피커\n\n피커 $$\n\n값', '값'],
    ['값 \\(x_{피커}\\) \\\\(피커\\\\) \\[ 피커 \\]', '값 □ □ □'],
    ['\\[\n피커\n\\]\n\n\\begin{align}\n피커\n\\end{align}'],
    ['값 \\(피커\\) \\[피커\\]', '값 (피커) [피커]'],
    ['$5인 피커와 $10인 값', '$5인 피커와 $10인 값'],
    ['5$짜리 피커와 10$짜리', '5$짜리 피커와 10$짜리'],
    ['$HOME과 피커와 $PATH', '$HOME과 피커와 $PATH'],
    ['$5인 피커와 $x$', '$5인 피커와 □'],
  ],
  containers: [
    [':::tip[제목]{#피커}\n값\n:::\n\n::: warning 제목\n값\n:::', '제목', '값', '제목', '값'],
    [':::피커\n값\n:::\n\n::demo{name="피커"}', '값'],
    ['값 :abbr[창]{title="피커"} :kbd[피커] :smile:', '값 창 □ □'],
    ['> [!피커]- 제목\n> 값', '제목', '값'],
    [
      '!!! note "제목"\n\n    값\n\n    ```\n    피커\n    ```\n\n    - 창\n\n끝\n\n    피커',
      '제목',
      '값',
      '창',
      '끝',
    ],
    ['!!! note\n    값\n    ```\n    피커\n\n    피커\n    ```\n    창', '값', '창'],
    ['=== "제목"\n\n    값\n\n/// tip | 제목\n\n값\n\n///', '제목', '값', '제목', '값'],
    ['<<< @/피커 예제\n\n*[피커]: 설명\n\n피커:: 값', '값'],
  ],
  'MDX in a Markdown file': [
    ['export default 문을 쓴다.\n\nexport default 피커', 'export default 문을 쓴다.'],
    [
      "import 피커 from './a'\nimport A from './피커'\n\nexport const a = {\n\n  피커: 1,\n}\n\nimport 문은 값",
      'import 문은 값',
    ],
    ['<Demo on={(n) => n > 1 && "피커"}\n  b=\'피커\'>\n값 {피커.a} {/* 피커 */}\n</Demo>', '값 □'],
    ['<Note>\n\n    값\n\n</Note>\n\n    피커', '값'],
    ['<Demo>\n```js\na\n\n// 피커\n```\n</Demo>\n\n값', '값'],
  ],
  'front matter': [
    [
      '---\ntitle: "제목" # 피커\nslug: 피커\ntags:\n  - 피커\ndescription: >-\n  하나\n  둘\nkeywords: 피커\n---\n값',
      '제목',
      '하나\n둘',
      '값',
    ],
    ['---\nseo:\n  Title: 제목 # 피커\n  image: 피커\nsummary:\n  - 피커\n---', '제목'],
    ['+++\ntitle = \'제목\'\ntags = ["피커"]\ndescription = """\n설명\n"""\n+++\n값', '제목', '설명', '값'],
    ['\n\n---\nslug: 피커\n---\n값', '값'],
    ['%{\n  title: "제목",\n  tags: ["피커"]\n}\n---\n값', '제목', '값'],
    ['---\ntitle: "<pre> 제목"\n---\n값\n\n`</pre>`', '□ 제목', '값'],
  ],
};

export const MDX: Sample[] = [
  ['export const 피커 = 1\n\n{피커}\n\n<A b="피커" {...피커}>\n      값 {"피커"}\n</A>', '값 □'],
  ['<b>스</b><i>피커</i>\n<A>값</A>', '스피커\n값'],
  ['<pre>\n  피커\n</pre>\n\n<CodeBlock>피커</CodeBlock>\n\n값 <Icon name="피커" />', '값 □'],
  ["값 <A b={<i>it's 피커</i>}>창</A>", '값 창'],
  ['## 제목 {#id}\n\n<!-- 피커 -->\n\n<A>\n    값<br>창 $a_{피 커}$\n</A>', '제목', '값\n창 □'],
  ['# 제목[[id]]\n\n{#if a}\n\n<img src="피커">\n\n값\n\n{/if}', '제목', '값'],
];

export const ALL = [
  ...Object.values(MARKDOWN)
    .flat()
    .map(([source]) => [source, 'markdown'] as const),
  ...MDX.map(([source]) => [source, 'mdx'] as const),
];
