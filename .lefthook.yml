pre-commit:
  piped: true
  jobs:
    - name: loanword-gate
      glob: ['*.{md,mdx,markdown,qmd,Rmd,rmd,mdoc}', '**/*.{md,mdx,markdown,qmd,Rmd,rmd,mdoc}']
      run: node dist/gate.js check --staged --fix
    - name: lint
      glob: ['*.{ts,md,json,yml}', '**/*.{ts,md,json,yml}']
      run: npm run --silent lint
