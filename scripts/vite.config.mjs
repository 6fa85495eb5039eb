// The development server. The release builds are in build/.
import { defineConfig } from "vite";
import { livePackage } from "./build/live.mjs";
import { filledPage } from "./build/page.mjs";

export default defineConfig({
  publicDir: "www/site/static",
  clearScreen: false,
  plugins: [livePackage(), filledPage()],
  optimizeDeps: { entries: "index.html" },
  server: { watch: { ignored: ["**/target/**", "**/dist/**", "**/test-results/**"] } },
});
