import type { Message } from '../base/message.ts';

export const CHECK_HELP: Message = {
  en: `Usage: gate check [paths] [options]

Checks files or folders; with none, all that .gate.yml admits. Writes nothing without --fix.

  --fix                   Apply the fixes that are safe
  --diff                  Print those fixes as a patch, and write nothing
  --no-baseline           Also show what .gate/baseline.json accepts
  --all                   Also list the loanwords that are kept
  --format FORMAT         text, json, github or sarif
  --max-warnings N        Fail when there are more than N warnings`,
  ko: `사용법: gate check [경로] [옵션]

파일이나 폴더를 검사합니다. 경로가 없으면 .gate.yml이 정한 글을 모두 검사합니다. --fix 없이는 파일을 바꾸지 않습니다.

  --fix                   안전한 수정을 적용
  --diff                  그 수정을 패치로 출력하고 파일은 그대로 둠
  --no-baseline           .gate/baseline.json에 기록한 지적도 표시
  --all                   그대로 두는 외래어도 표시
  --format FORMAT         text, json, github, sarif 중 하나
  --max-warnings N        경고가 N개를 넘으면 실패`,
};
