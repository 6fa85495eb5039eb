// Playwright's global set-up: serves dist/ for the length of a run.
import { join } from "node:path";
import { serve } from "../../scripts/lib/serve.mjs";
import { root } from "../../scripts/lib/shell.mjs";

export default async function serveDist() {
  const server = await serve(join(root, "dist"));
  // The test workers start later, and read their base URL from here.
  process.env.POPSTAR_URL = server.url;
  return server.close;
}
