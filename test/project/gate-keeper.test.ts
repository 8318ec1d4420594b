import { expect, test } from 'vitest';
import { rulesWatcher } from '../../src/project/gate-keeper.ts';
import { findSite } from '../../src/project/site.ts';
import { makeSite } from '../support/site.ts';

test.each(['rules/b.yml', 'rules/c.yml', 'rules/missing.yml'])(
  'a change to the imported %s is seen',
  async (path) => {
    const files = makeSite({
      '.gate.yml': 'extends: [./prh.yml]',
      'prh.yml': 'version: 1\nimports: [rules/b.yml]\n',
      'rules/b.yml': 'version: 1\nimports:\n  - ./c.yml\n  - path: missing.yml\n  - ../prh.yml\n',
      'rules/c.yml': 'version: 1\n',
    });
    const site = await findSite(files.root);
    const hasChanged = rulesWatcher(site);
    expect(hasChanged(site)).toBe(false);
    files.write({ [path]: 'version: 1\nrules: [{ expected: picker, pattern: 피커 }]\n' });
    expect(hasChanged(site)).toBe(true);
  },
);
