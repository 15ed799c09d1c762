import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { constants } from "node:os";
import { join } from "node:path";
import process from "node:process";

/**
 * The binary in Deno's package for this platform. The `deno` package's own launcher passes on no
 * signals, and its copy of the binary is deleted under it when Deno lays out node_modules.
 */
function findDeno() {
  const require = createRequire(import.meta.url);
  const name = process.platform === "win32" ? "deno.exe" : "deno";
  try {
    const manifest = require.resolve("deno/package.json");
    for (const platform of Object.keys(require(manifest).optionalDependencies)) {
      for (const folder of createRequire(manifest).resolve.paths(platform)) {
        if (existsSync(join(folder, platform, name))) return join(folder, platform, name);
      }
    }
  } catch { /* Installed without its peer: try the PATH. */ }
  return name;
}

/** Runs Deno in this Node process's place: same streams, same signals, same exit status. */
export function becomeDeno(args, env = {}) {
  const deno = spawn(findDeno(), args, {
    stdio: "inherit",
    env: { DENO_NO_UPDATE_CHECK: "1", ...process.env, ...env },
  });
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => deno.kill(signal));
  deno.on("error", (error) => {
    console.error(`Could not start Deno (${error.message}). Try \`npm install deno\`.`);
    process.exit(127);
  });
  deno.on("exit", (status, signal) => process.exit(status ?? 128 + constants.signals[signal]));
}
