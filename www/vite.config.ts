import { defineConfig } from "vite";

export default defineConfig({
  // Relative addresses let the page be served from any sub-path.
  base: "./",
  worker: { format: "es" },
  build: {
    target: ["chrome123", "firefox121", "safari17.5"],
    // The Content-Security-Policy allows no data: addresses.
    assetsInlineLimit: 0,
    // The large chunks are the package's spare copies of its wasm, fetched only if a .wasm file is missing.
    chunkSizeWarningLimit: 2000,
    reportCompressedSize: false,
    rolldownOptions: { checks: { pluginTimings: false } },
  },
});
