const ALIAS_WORD = /(?<![a-z\d])(latest|preview|nightly|current|default|stable|auto)(?![a-z\d])/i;

/** A name such as `jev-latest`, which will mean another model one day. */
export function isMovingAlias(name: string): boolean {
  return ALIAS_WORD.test(name);
}
