// The development server. The release builds are in build/.
import { defineConfig } from "vite";
import { livePackage } from "./build/live.mjs";

export default defineConfig({
  publicDir: "www/site/static",
  clearScreen: false,
  plugins: [livePackage()],
  optimizeDeps: { entries: "index.html" },
  server: { watch: { ignored: ["**/target/**", "**/dist/**", "**/test-results/**"] } },
});
