/** What a particle or preposition makes of a word. `as` is the outcome: 영어로, 로더라고, "in English". */
export type Role = 'none' | 'topic' | 'object' | 'subject' | 'as' | 'and' | 'called' | 'oblique' | 'verb';

const ROLES: readonly (readonly [Role, RegExp])[] = [
  ['called', /이?라는$|이?란$/],
  ['as', /(?:으?로|이?라고|처럼)(?:만|는|도|요)?$|이?라$/],
  ['oblique', /(?:에|에서|에게|부터|마다|로서|로써)(?:는|도|만|의)?$|의$|엔$|에선$/],
  ['topic', /까지도?$/],
  ['verb', /[하되있없이가오]는$|[한된할될던운른]$|적인$|[하되]$|[다요까죠게히서면며고해여야지]$/],
  ['topic', /(?:[은는도]|만은?|만큼)$/],
  ['object', /[을를]$/],
  ['subject', /[이가]$/],
  ['and', /(?:[와과나랑]|이든)$/],
];

/** The role that the end of a Korean word gives it. */
export function roleOf(ending: string): Role {
  return ROLES.find(([, pattern]) => pattern.test(ending))?.[0] ?? 'none';
}

const PARTICLES =
  /^들?(?:[은는이가을를의와과도만나랑란라엔]|으?로[서써]?|에서?|에게|부터|까지|마다|처럼|만큼|든|고|요){0,3}(?:뿐?입니다|뿐?이다|다|예요|에요|임|며|지)?$/;

export function isParticleChain(tail: string): boolean {
  return PARTICLES.test(tail);
}

/** Whether a Korean word closes a clause: `and` goes on with the rule, `aside` gives a reason or concedes. */
export function clauseEnding(word: string): 'and' | 'aside' | undefined {
  if (
    /(?:므로|니까|[으되하이]니|때문에|지만|으나|하나|[기칙]이나|는데|[은인한]데|[어아여해워려라돼져]서|더라도|[쓸할을]지|위해)$/.test(
      word,
    )
  )
    return 'aside';
  return /(?:[^라다]고|[^.]며|[하쓰으두기]되|없이|^않[은는])$/.test(word) ? 'and' : undefined;
}
