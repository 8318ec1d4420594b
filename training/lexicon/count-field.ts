// Counts how the development sites write each term. Training does this too.
import { writeField } from '../model/sites.ts';

writeField();
