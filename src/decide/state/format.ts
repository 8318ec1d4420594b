/** Raise it when a state's fields, or what they count, change: every threshold is then void. */
export const STATE_FORMAT = 1;
