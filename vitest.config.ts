import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["tests/**/*.test.{js,ts}"],
    // Node itself loads the built package, as it would for a user.
    server: { deps: { external: [/\/dist\//] } },
    // Only a guard against hangs: no test measures time.
    testTimeout: 120_000,
    hookTimeout: 600_000,
  },
});
