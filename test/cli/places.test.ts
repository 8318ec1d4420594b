import { expect, test } from 'vitest';
import { makeSite } from '../support/site.ts';

const TERMS = `반환: 리턴, return; 렌더링: render, 랜더링; 테스트: test; 기본값: 디폴트, default; 콜백 함수: callback
  다시 렌더링: 리렌더링; 선택적: 옵셔널, optional; 전역: 글로벌; 요청: request, 리퀘스트; 사용자: user; 형태: shape
  환경 변수: env; 경로: path; 설정: config; 반복문: loop, 루프; 단순: 심플; 중첩된: nested; 부하: load; 선택: 셀렉티브
  부트스트랩: bootstrap; 도커: docker; 레이어: layer; 호스트 이름: hostname; 파드: pod; 배치: batch; 직렬화: serialize
  데이터셋: 데이터 셋; GraphQL API: 그래프큐엘; deployment: 배포; JSON: json, 제이슨; 스택 추적: 트레이스; 캐시: cache
  미리 보기: 프리뷰; 할 수 있습니다: 가능합니다`;
const CONFIG = `extends: [standard-spelling]\nterms:\n${TERMS.split(/\s*[;\n]\s*/)
  .map((term) => `  - { use: ${term.replace(': ', ', not: [')}] }\n`)
  .join('')}`;

const linesOf = (table: string) => table.trim().split(/\n\s*/);

/** Fixes each line as a post of its own, as it is and as Windows and macOS may save it. ⏎ is a line break. */
function fixAll(posts: string[]) {
  const savings = [(text: string) => text, (text: string) => text.normalize('NFD').replaceAll('\n', '\r\n')];
  const files = savings.flatMap((save, way) =>
    posts.map((post, index) => [`${way}-${index}.md`, save(`${post.replaceAll('⏎', '\n')}\n`)]),
  );
  const site = makeSite({ '.gate.yml': CONFIG, ...Object.fromEntries(files) });
  const findings = site.findings(['--fix']).filter(({ source }) => source === 'rule');
  const [plain, saved] = savings.map((_, way) =>
    posts.map((_post, index) => ({
      text: site.read(`${way}-${index}.md`).normalize().trimEnd().replace(/\r?\n/g, '⏎'),
      holds: [
        ...new Set(findings.filter(({ path }) => path === `${way}-${index}.md`).map(({ hold }) => hold)),
      ],
    })),
  );
  expect(saved).toEqual(plain);
  return plain!;
}

/** Each line is `a ⟦before|after⟧ b`. */
function expectFixed(table: string) {
  const side = (group: string) => linesOf(table).map((line) => line.replace(/⟦(.*?)\|(.*?)⟧/g, group));
  expect(fixAll(side('$1')).map(({ text }) => text)).toEqual(side('$2'));
}

/** Each line stays as it is, and is reported with this hold, or not at all. */
function expectLeft(tables: Record<string, string>) {
  const rows = Object.entries(tables).flatMap(([hold, table]) =>
    linesOf(table).map((text) => ({ text, holds: hold === 'none' ? [] : hold.split(' ') })),
  );
  expect(fixAll(rows.map(({ text }) => text))).toEqual(rows);
}

test('a suffix is joined to Hangul, and a word of its own is not', () =>
  expectFixed(`
    값을 ⟦return 합니다|반환합니다⟧.
    값을 ⟦리턴 하면|반환하면⟧ 끝난다.
    **값을 ⟦return** 할|반환**할⟧ 수 있다.
    함수가 ⟦return 한|반환한⟧ 값을 쓴다.
    - ⟦return 한|반환한⟧ 번들을 쓴다.
    화면을 ⟦render 시킨다|렌더링시킨다⟧.
    두 번 ⟦render 된|렌더링된⟧ 화면이다.
    먼저 ⟦test 해|테스트해⟧ 본다.
    이것은 ⟦test 용|테스트용⟧ 계정이다.
    권한은 ⟦user 별로|사용자별로⟧ 다르다.
    그 ⟦user 끼리|사용자끼리⟧ 나눈다.
    값을 ⟦serialize 한다|직렬화한다⟧.
    서버에 ⟦request|요청⟧ 한 번을 보낸다.
    그 ⟦request|요청⟧ 하나를 보낸다.
    그 ⟦user|사용자⟧ 한 명이 왔다.
    그 ⟦cache|캐시⟧ 용량을 늘린다.
    그 ⟦test|테스트⟧ 화면을 연다.
    그 ⟦cache|캐시⟧ 할당을 본다.
    그 ⟦cache|캐시⟧ 해제를 본다.
    그 ⟦user|사용자⟧ 별명을 본다.`));

test('no word is doubled, and none is lost', () =>
  expectFixed(`
    비우면 ⟦default 값이|기본값이⟧ 쓰인다.
    비우면 ⟦default값으로|기본값으로⟧ 둔다.
    비우면 **⟦디폴트** 값을|기본값**을⟧ 쓴다.
    이 ⟦callback 함수들을|콜백 함수들을⟧ 넘긴다.
    이 ⟦callback 함수명을|콜백 함수명을⟧ 적는다.
    그 ⟦loop|반복문⟧ 문서를 읽는다.
    이 ⟦env 변수를|환경 변수를⟧ 읽는다.
    이 ⟦루프 문을|반복문을⟧ 돈다.
    이 ⟦그래프큐엘 API를|GraphQL API를⟧ 쓴다.
    이 ⟦path로|경로로⟧ 간다.
    그 ⟦config|설정⟧ 정도는 안다.
    그 ⟦loop|반복문⟧ 문제를 푼다.`));

test('another part of speech is fixed where it fits', () =>
  expectFixed(`
    화면을 ⟦리렌더링|다시 렌더링⟧한다.
    이것은 ⟦옵셔널|선택적⟧ 인자다.
    이 인자는 ⟦옵셔널|선택적⟧이다.
    인자를 ⟦옵셔널로|선택적으로⟧ 받는다.
    이 ⟦nested|중첩된⟧ 구조를 편다.
    코드가 ⟦심플|단순⟧하다.
    이 ⟦글로벌|전역⟧ 변수를 줄인다.
    값을 ⟦글로벌로|전역으로⟧ 둔다.
    화면을 ⟦랜더링|렌더링⟧한다.
    이 ⟦프리뷰를|미리 보기를⟧ 연다.
    여기서도 ⟦가능합니다|할 수 있습니다⟧.
    이 ⟦트레이스를|스택 추적을⟧ 읽는다.
    이 ⟦callback을|콜백 함수를⟧ 넘긴다.`));

test('a replacement that cannot stand there is reported', () =>
  expectLeft({
    grammar: `
      잦은 리렌더링을 막는다.
      리렌더링 횟수를 줄인다.
      인자를 옵셔널하게 받는다.
      이것은 optional 한 것이다.
      옵셔널을 벗긴다.
      글로벌한 설정이다.
      파일을 load하고 그린다.
      셀렉티브한 설정이다.
      파일을 load 한다.
      파일이 load되면 그린다.
      구조가 nested 되어 있다.
      이것은 nested다.
      서버에 배포한다.
      디폴트 설정을 쓴다.
      디폴트하게 동작한다.
      그 환경 env를 읽는다.
      리퀘스트 요청을 보낸다.`,
    'half-phrase': '풀 리퀘스트를 보낸다.',
  }));

test('names, titles, labels and what others wrote are reported', () =>
  expectLeft({
    literal: `
      - shape: 텐서의 크기
      - **shape** (int, 선택): 텐서의 크기
      - **shape** 만들 텐서의 크기
      1. *shape* - 텐서의 크기
      - width, shape: 텐서의 크기
      shape⏎: 텐서의 크기
      - json: 출력 형식
      | 이름 | 뜻 |⏎| - | - |⏎| shape (필수) | 크기 |
      여기에 user와 password 필드를 적는다.
      여기에 name, user 및 port를 적는다.
      매개변수 shape는 크기다.
      이제 cache를 false로 설정한다.
      \`shape\`가 있으면 shape 값을 읽는다.
      \`mode\`를 default로 설정한다.
      \`shape\`가 없으면 shape는 비운다.
      이 Layer를 상속한다.
      여기서는 shape가 아니라 inputShape가 바뀐다.
      인자로 shape와 크기를 받는다.
      이 Layer 객체를 만든다.
      그 user 테이블을 읽는다.
      일괄-batch 작업을 돌린다.
      메세지라는 이름의 폴더를 만든다.
      파일 이름은 메뉴얼 초안으로 한다.
      첨부한 메뉴얼 v2.pdf를 연다.
      첨부한 메뉴얼 (1).docx를 연다.
      첨부한 메뉴얼 - 복사본.txt를 연다.
      첨부한 메뉴얼 최종 수정본.md를 연다.`,
    name: `
      화면은 Bootstrap으로 꾸몄다.
      그 HOSTNAME을 읽는다.
      ㈜한빛 컨텐츠와 계약했다.
      한빛 데이타(주)와 계약했다.
      한빛 데이타 시스템 주식회사와 계약했다.
      작년에 한빛 컨텐츠에서 퇴사했다.
      한국 컨텐츠 진흥원이 냈다.
      제이슨이 알려 주셨다.
      카카오 비지니스에 가입한다.`,
    label: `
      메뉴얼 등록 버튼을 누른다.
      메뉴얼 관리 화면으로 이동한다.
      **새 메세지 쓰기**를 클릭한다.
      <b>메세지 보관함</b> 메뉴가 있다.
      *메세지 설정* 화면이 열린다.`,
    deliberate: `
      메세지로 검색해도 나온다.
      메세지는 흔한 오타 가운데 하나다.
      예전 글에는 메세지, 요즘 글에는 메시지가 섞여 있다.
      안내문의 메세지(원문 그대로)를 옮긴다.
      화면에는 메세지 전송 실패라고 뜬다.`,
    cited: `
      > 쓰레드는 공짜가 아니다.
      > [!quote]⏎> 쓰레드는 공짜가 아니다.
      <blockquote>⏎⏎첫 문단이다.⏎⏎쓰레드는 공짜가 아니다.⏎⏎</blockquote>
      {% blockquote %}⏎쓰레드는 공짜가 아니다.⏎{% endblockquote %}
      {{< quote >}}⏎⏎쓰레드는 공짜가 아니다.⏎⏎{{< /quote >}}
      <del>쓰레드를 쓴다</del> 이제 안 쓴다.
      [처음 만나는 쓰레드][1]를 본다.⏎⏎[1]: https://example.com
      <a href="https://example.com">처음 만나는 쓰레드</a>를 본다.
      <div>⏎[처음 만나는 쓰레드](https://example.com)를 본다.⏎</div>
      [![쓰레드 입문](a.png)](https://example.com)
      - 처음 만나는 쓰레드: https://example.com/a
      [Cache: Overview](/api)를 본다.
      책 *처음 만나는 쓰레드*에 나온다.
      **처음 만나는 쓰레드**를 읽었다.
      쓰레드 완전 정복이라는 강의를 들었다.
      김철수 (2020). 쓰레드 입문. 가나출판사.
      ## 참고 자료⏎⏎- 처음 만나는 쓰레드`,
    contents: `
      - [쓰레드로 일 나누기](threads.md)
      1. [쓰레드 풀](other.md#쓰레드-풀)
      - [쓰레드 풀](#%EC%93%B0%EB%A0%88%EB%93%9C-%ED%92%80)`,
    'contents heading-id': '- [쓰레드 풀](#pool)⏎⏎<a name="pool"></a>⏎⏎## 쓰레드 풀',
    'heading-id': '## 그림 ![쓰레드](a.png)',
    'link-target': '<Tabs syncKey="a">⏎<TabItem label="쓰레드">본문</TabItem>⏎</Tabs>',
    none: `
      # 표지⏎⏎---⏎layout: image⏎⏎image: 메세지 흐름⏎---⏎⏎본문이다.
      # 표지⏎⏎첫 장⏎---⏎routeAlias: 메세지⏎---
      <div class="wide mermaid">⏎graph LR⏎⏎메세지 --> 큐⏎</div>
      @startmindmap⏎⏎* 메세지⏎⏎@endmindmap
      {% uml %}⏎메세지 -> 큐⏎{% enduml %}
      ::: plantuml⏎메세지 -> 큐⏎:::
      ![메세지 흐름.png](a.png)
      ![메세지][]⏎⏎[메세지]: a.png
      <img :alt="메세지" data-alt="메세지" src="메세지">
      <Field label="메세지" title="메세지" />
      <img alt="메세지" translate="no">`,
  }));

test('ordinary places beside those are still fixed', () =>
  expectFixed(`
    그 ⟦request와|요청과⟧ response를 본다.
    ⟦Request를|요청을⟧ 보낸다.
    이 ⟦Docker|도커⟧ 이미지를 만든다.
    그 ⟦return|반환⟧ 값을 쓴다.
    형식은 xml, ⟦json|JSON⟧, yaml 가운데 고른다.
    - ⟦메세지|메시지⟧: 큐에 넣는 단위
    이것은 **중요한 ⟦메세지|메시지⟧**다.
    이 ⟦디렉토리|디렉터리⟧ config.yml을 연다.
    자바 ⟦쓰레드|스레드⟧를 만든다.
    2019년에 ⟦쓰레드|스레드⟧를 배웠다.
    ⟦메세지|메시지⟧를 보내고 버튼을 누른다.
    > [!NOTE]⏎> ⟦쓰레드|스레드⟧는 비싸다.
    > **참고** ⟦쓰레드|스레드⟧는 비싸다.
    > ⟦쓰레드|스레드⟧는 비싸다.⏎{: .prompt-tip }
    <q>인용</q> 뒤의 ⟦쓰레드|스레드⟧다.
    [⟦쓰레드|스레드⟧ 안내](./threads.md)를 본다.
    - [⟦쓰레드|스레드⟧ 풀](#pool)⏎⏎## ⟦쓰레드|스레드⟧ 풀 {#pool}
    ## 참고⏎⏎⟦쓰레드|스레드⟧는 비싸다.
    첫 장⏎⏎---⏎⟦쓰레드|스레드⟧는 비싸다.⏎⏎---
    @startuml은 ⟦쓰레드|스레드⟧를 그린다.`));

test('alt text, captions and the labels of tabs are fixed', () =>
  expectFixed(`
    앞의 ![⟦메세지|메시지⟧ **흐름**](메세지.png "⟦메세지|메시지⟧ 큐") ⟦메세지|메시지⟧다.
    ![⟦메세지|메시지⟧ 흐름][메세지]⏎⏎[메세지]: a.png
    <img src="메세지.png" alt='⟦메세지|메시지⟧ 흐름'>
    <figure>⏎![⟦메세지|메시지⟧](a.png)⏎<figcaption>⟦메세지|메시지⟧</figcaption>⏎</figure>
    {% include figure.html path="메세지" caption="⟦메세지|메시지⟧ 흐름" %}
    ![⟦메세지|메시지⟧]({{ "/메세지.png" | relative_url }})
    {% tab title="⟦메세지|메시지⟧" %}
    <Tabs groupId="a">⏎<TabItem value="메세지" label="⟦메세지|메시지⟧">본문</TabItem>⏎</Tabs>
    ![](a.png){fig-alt="⟦메세지|메시지⟧ 흐름"}
    ![열린 { 괄호](a.png) 뒤의 ⟦메세지|메시지⟧다.`));
