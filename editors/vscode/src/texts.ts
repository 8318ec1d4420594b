export type Language = 'en' | 'ko';

/** Why a post is not being checked. */
export type Trouble = 'untrusted' | 'missing' | 'stopped';

export const TEXTS = {
  unchecked: { en: 'Terms not checked', ko: '용어 검사 꺼짐' },
  untrusted: {
    en: 'loanword-gate checks posts only in a workspace that you trust, because it runs the program that is installed there.',
    ko: 'loanword-gate는 사이트에 설치된 프로그램을 실행하므로, 신뢰하는 작업 영역에서만 글을 검사합니다.',
  },
  missing: {
    en: 'This site has a .gate.yml, but loanword-gate is not installed. Run npm install (or pnpm install, or yarn) in its folder. If the package is somewhere else, name that folder in the setting loanwordGate.packagePath.',
    ko: '이 사이트에 .gate.yml은 있지만 loanword-gate가 설치되어 있지 않습니다. 사이트 폴더에서 npm install(또는 pnpm install, yarn)을 실행하세요. 다른 곳에 설치했다면 loanwordGate.packagePath 설정에 그 폴더를 적으세요.',
  },
  stopped: {
    en: 'loanword-gate could not start, or has stopped. The log says why. It needs Node 20.19 or later, on PATH or in the setting loanwordGate.nodePath.',
    ko: 'loanword-gate가 시작되지 않았거나 도중에 멈췄습니다. 원인은 로그에 있습니다. Node 20.19 이상이 PATH에 없다면 loanwordGate.nodePath 설정에 경로를 적으세요.',
  },
  manageTrust: { en: 'Manage Trust', ko: '신뢰 설정 열기' },
  tryAgain: { en: 'Try Again', ko: '다시 시도' },
  showLog: { en: 'Show Log', ko: '로그 보기' },
} as const satisfies Record<string, Record<Language, string>>;
