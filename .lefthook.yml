pre-commit:
  piped: true
  jobs:
    - name: loanword-gate
      glob:
        [
          '*.{md,mdx,markdown,qmd,Rmd,rmd,mdoc,yml,yaml,json,jsonc,csv,tsv,txt}',
          '**/*.{md,mdx,markdown,qmd,Rmd,rmd,mdoc,yml,yaml,json,jsonc,csv,tsv,txt}',
        ]
      run: node dist/gate.js check --staged --fix
    - name: lint
      glob: ['*.{ts,md,json,yml}', '**/*.{ts,md,json,yml}']
      run: npm run --silent lint
