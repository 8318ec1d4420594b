#!/usr/bin/env bash
# The GitHub Action. Its inputs arrive as variables, and are never read as shell.
set -euo pipefail

# The site's own version, where it is installed, so that CI agrees with the commit hook.
if manifest=$(node -p 'require.resolve("loanword-gate/package.json")' 2>/dev/null); then
  package=${manifest%package.json}
else
  package=$GITHUB_ACTION_PATH/
fi
if [[ ! -f ${package}dist/gate.js ]]; then
  echo '::group::Build loanword-gate'
  (cd "$package" && ONNXRUNTIME_NODE_INSTALL=skip npm ci --include=dev --ignore-scripts --no-audit --no-fund && npm run build)
  echo '::endgroup::'
fi

arguments=()
[[ -z $INPUT_SINCE ]] || arguments+=("--since=$INPUT_SINCE")
[[ -z $INPUT_MAX_WARNINGS ]] || arguments+=("--max-warnings=$INPUT_MAX_WARNINGS")
[[ -z $INPUT_LANG ]] || arguments+=("--lang=$INPUT_LANG")
[[ -z $INPUT_ALLOW_ORIGIN ]] || arguments+=("--allow-origin=$INPUT_ALLOW_ORIGIN")
arguments+=(--)
while read -r path; do
  path=${path%$'\r'}
  [[ -z $path ]] || arguments+=("$path")
done <<<"$INPUT_PATHS"

check() {
  node "${package}dist/gate.js" check --format "$1" "${arguments[@]}"
}

if [[ -n $INPUT_SARIF_FILE ]]; then
  mkdir -p -- "$(dirname -- "$INPUT_SARIF_FILE")"
  # The run below ends with the same status.
  check sarif >"$INPUT_SARIF_FILE" || true
fi
check github
