// Posts made to break a parser: scraps of every dialect, cut short, mixed and repeated.
import fc from 'fast-check';

const SIGNS = [...'{}[]()<>/\\`\'"*_~=-+!?#&@$%^:;,.| \t\n\r\0', '\r\n', '\n\n', '    '];
const LETTERS = [
  'a',
  'A',
  '1',
  '값',
  '값'.normalize('NFD'),
  'İ',
  '🎉',
  '\uD83C',
  '\uFEFF',
  '\u00A0',
  '\u2028',
  '\uF002',
];
const SCRAPS = [
  'import |export |export const a = |export default |{...|${|=>|/*|*/|//|new |typeof |a?b:|a**|a=|a.|/(|function(){|if(a)|class extends ',
  '<a>|</a>|<A |<A b=|<A b={|/>|<>|</>|<!--|-->|<![CDATA[|<pre>|<h2>|<b lang=en>|{a}|{<a>|{{|}}|{%|%}|{#a}',
  '> |- |1. |- [ ] |# |```|~~~|```{note}\n|:::|::a\n---\n|:a: |---\n|+++\n|!!! a\n|$$|\\(|%%|**|~~|*a |_a_',
  '![|](|[a]|[a]: |[^a]|[^a]: |[[|www.|a.com|http://|a@b.c|&amp;|&#1',
].flatMap((row) => row.split('|'));

const scrap = fc.constantFrom(...SIGNS, ...LETTERS, ...SCRAPS, '|a|\n|-|\n');
const scraps = (maxLength: number): fc.Arbitrary<string> =>
  fc.array(scrap, { maxLength, size: 'max' }).map((parts) => parts.join(''));

export const shortPost = scraps(24);

/** Something opened many times over, and perhaps closed as often. */
export function longPost(repeats: number): fc.Arbitrary<string> {
  const opening = fc.oneof(fc.constantFrom('', '값 ', '{', '<A b={', 'export const a = '), scraps(2));
  return fc
    .tuple(opening, scraps(3), scraps(2), scraps(2), scraps(2))
    .map(
      ([start, open, middle, close, end]) =>
        start + open.repeat(repeats) + middle + close.repeat(repeats) + end,
    );
}
