/** The ways in which a term drifts. */
export const KINDS = ['spelling', 'spacing', 'case', 'to-hangul', 'to-english', 'translation'] as const;

export type Kind = (typeof KINDS)[number];
