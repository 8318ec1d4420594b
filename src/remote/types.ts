export type Environment = Readonly<Record<string, string | undefined>>;

export interface ServerOptions {
  readonly env: Environment;
  /** From `--allow-origin`. Never from a config file, which comes with the repository. */
  readonly allowedOrigins: readonly string[];
  /** Left out: the user's cache folder, as `env` names it. */
  readonly cacheFolder?: string;
  /** Costs three requests, and is needed wherever a threshold rests on these weights. */
  readonly takesFingerprint?: boolean;
  readonly fetch?: typeof fetch;
  /** Waits between attempts. Rejects when the signal aborts. */
  readonly sleep?: (milliseconds: number, signal: AbortSignal) => Promise<void>;
  /** Milliseconds since 1970. */
  readonly now?: () => number;
}

/** The subset of the protocol that every server takes: text only, and no criteria on a `noul`. */
export type Question =
  | { readonly type: 'noul'; readonly instructions: string }
  | {
      readonly type: 'choice';
      readonly instructions: string;
      readonly criteria: Readonly<Record<string, string>>;
    };

/** Label to probability, in the question's order. The one label of a `noul` is `yes`. */
export type Answer = Readonly<Record<string, number>>;

export interface Reply {
  /** Who answered. */
  readonly version: string;
  /** Which of its models a routing server chose. */
  readonly checkpoint?: string;
  /** One for each question, in order. */
  readonly answers: readonly Answer[];
  readonly inputTokens: number;
  readonly outputTokens: number;
  /** Of the attempt that succeeded. */
  readonly milliseconds: number;
}

export type Ask = (state: string, questions: readonly Question[]) => Promise<Reply>;

export interface Client {
  /** The server's address without `/v1/systemone`. */
  readonly base: string;
  /** Runs `work` under one time limit. Its first failure cancels every other request. */
  readonly batch: <T>(work: (ask: Ask) => Promise<T>) => Promise<T>;
}
