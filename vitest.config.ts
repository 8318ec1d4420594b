import { defineConfig } from 'vitest/config';

/** These install packages, so they have commands of their own. */
export const SLOW_SUITES = ['test/sites/*.test.ts', 'test/install/*.test.ts'];

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    exclude: ['**/node_modules/**', ...SLOW_SUITES],
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
