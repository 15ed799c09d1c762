#!/usr/bin/env node
// The installed `typein` command. npm can only start Node programs, so this one starts Deno.
import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { constants } from "node:os";
import { join } from "node:path";
import process from "node:process";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));

/** The binary itself: the `deno` package's own launcher would not pass signals on. */
function findDeno() {
  const require = createRequire(import.meta.url);
  const name = process.platform === "win32" ? "deno.exe" : "deno";
  try {
    const manifest = require.resolve("deno/package.json");
    // npm installs just one of these, the one for this platform.
    for (const platform of Object.keys(require(manifest).optionalDependencies)) {
      for (const folder of createRequire(manifest).resolve.paths(platform)) {
        if (existsSync(join(folder, platform, name))) return join(folder, platform, name);
      }
    }
  } catch { /* Installed without its peer. */ }
  return name;
}

// Deno runs no TypeScript from inside node_modules, unless it is told that there is none.
const flags = [
  "--quiet",
  "--node-modules-dir=none",
  "--no-lock",
  "--config",
  join(root, "deno.json"),
];
const deno = spawn(
  findDeno(),
  ["run", "-A", ...flags, join(root, "cli/main.ts"), ...process.argv.slice(2)],
  { stdio: "inherit", env: { DENO_NO_UPDATE_CHECK: "1", ...process.env } },
);

for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => deno.kill(signal));
deno.on("error", (error) => {
  console.error(`typein: could not start Deno (${error.message}). Try \`npm install deno\`.`);
  process.exit(127);
});
deno.on("exit", (status, signal) => process.exit(status ?? 128 + constants.signals[signal]));
