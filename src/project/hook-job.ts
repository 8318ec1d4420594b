/**
 * The lefthook job for `pre-commit.jobs`. It needs no other setting, except `root` for a site in a subfolder.
 * The gate stages its own fixes: `stage_fixed` would add whole files, and reads brackets in their names as globs.
 */
export const HOOK_JOB = {
  name: 'loanword-gate',
  // Each of lefthook's two glob matchers needs one of these to see both the top folder and those below it.
  glob: ['*.{md,mdx,markdown}', '**/*.{md,mdx,markdown}'],
  run: 'npx --no -- gate check --staged --fix',
} as const;
