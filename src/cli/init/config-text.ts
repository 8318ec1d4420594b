import type { Language, Message } from '../../base/message.ts';
import { CONFIG_VERSION } from '../../project/config/schema.ts';
import { flowText } from '../../project/config/yaml-text.ts';
import type { Survey } from './survey.ts';

const COMMENTS = {
  include: {
    en: 'The posts to check and to learn from. Left out: all Markdown.',
    ko: '검사하고 표기 습관을 분석할 글입니다. 생략하면 모든 마크다운 파일이 대상입니다.',
  },
  exclude: { en: 'Not your posts.', ko: '사이트의 글이 아니어서 제외할 파일입니다.' },
  guides: {
    en: 'Written style rules. They are never checked or counted.',
    ko: '표기 규칙을 적어 둔 가이드 문서입니다. 검사와 분석 대상에서는 빠집니다.',
  },
  rules: {
    en: 'Rules beat the guides and the habit. For example:',
    ko: '규칙은 가이드와 표기 습관보다 우선합니다. 예:',
  },
} as const satisfies Record<string, Message>;

const EXAMPLES = ['keep: [콜 스택]', 'terms:', '  - use: picker', '    not: [피커]'];
const LINE_WIDTH = 80;

function listLines(key: string, items: readonly string[]): string[] {
  const line = `${key}: ${flowText(items)}`;
  return line.length <= LINE_WIDTH ? [line] : [`${key}:`, ...items.map((item) => `  - ${flowText(item)}`)];
}

export function configText({ include, exclude, guides }: Survey, language: Language): string {
  const section = (key: keyof Survey, items: readonly string[], example: string): string[] => [
    '',
    `# ${COMMENTS[key][language]}`,
    ...(items.length > 0 ? listLines(key, items) : [`# ${key}: [${example}]`]),
  ];
  return [
    `version: ${CONFIG_VERSION}`,
    ...section('include', include, 'content'),
    ...(exclude.length > 0 ? section('exclude', exclude, '') : []),
    ...section('guides', guides, 'docs/writing.md'),
    '',
    ...[COMMENTS.rules[language], ...EXAMPLES].map((line) => `# ${line}`),
    '',
  ].join('\n');
}
