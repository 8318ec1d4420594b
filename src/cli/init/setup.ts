import type { Language, Message } from '../../base/message.ts';
import type { Site } from '../../project/site.ts';
import type { Packages } from './package-manager.ts';

/** What each step of `gate init` works with. */
export interface Setup {
  readonly site: Site;
  readonly packages: Packages;
  /** A command of the gate, as the user would type it here. */
  readonly gateCommand: (words: string) => string;
  readonly env: NodeJS.ProcessEnv;
  readonly language: Language;
  /** Tells what has been done or found. */
  readonly say: (done: Message) => void;
  /** Adds to the list of what is left for the user, with the text to type or paste. */
  readonly leave: (step: Message, text?: string) => void;
  readonly canAsk: boolean;
  /** Where nobody can be asked, the answer is no. */
  readonly confirm: (question: Message, usual: boolean) => Promise<boolean>;
  /** Lists a file among those to commit. */
  readonly wrote: (path: string) => void;
  /** Changes or makes a file of the site, or of `root`, and lists it among those to commit. */
  readonly edit: (path: string, change: (source: string | undefined) => string, root?: string) => boolean;
}
