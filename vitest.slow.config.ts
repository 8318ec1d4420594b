import { defineConfig } from 'vitest/config';
import { SLOW_SUITES } from './vitest.config.ts';

export default defineConfig({
  test: { include: SLOW_SUITES, maxWorkers: 2, testTimeout: 600_000, hookTimeout: 600_000 },
});
