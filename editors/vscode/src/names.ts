// These must agree with the server's.
export const NAME = 'loanword-gate';
export const FIX_ALL = `source.fixAll.${NAME}`;
export const KEEP_COMMAND = `${NAME}.alwaysKeep`;
/** By name, since the language that a file has depends on the other extensions. */
export const POSTS = { scheme: 'file', pattern: '**/*.{md,mdx,markdown,qmd,Rmd,rmd,mdoc}' };
