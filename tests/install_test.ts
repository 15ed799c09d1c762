import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { SAMPLE_LINKS } from "./support/links.ts";
import { findProgram, ROOT, testWith } from "./support/needs.ts";

// These download packages and take a minute, so they run only where they are asked for.
const NEEDS = { "CI=true": Deno.env.get("CI"), npm: findProgram("npm"), git: findProgram("git") };

const run = (cwd, program, ...args) =>
  execFileSync(findProgram(program) ?? program, args, { cwd, encoding: "utf8", stdio: "pipe" });

async function checkInstalled(folder, source) {
  await Deno.writeTextFile(join(folder, "package.json"), "{}");
  run(folder, "npm", "install", "--prefer-offline", source);
  const typein = join(folder, "node_modules/.bin/typein");

  await Deno.writeTextFile(join(folder, "imp.red"), "mov 0, 1\n");
  await Deno.writeTextFile(join(folder, "dud.red"), "dat 0, 0\n");
  assert.equal(run(folder, typein, "mars", "-bk", "-r", "3", "imp.red", "dud.red"), "3 0\n0 0\n");
  const { matches } = JSON.parse(run(folder, typein, "tournament", "--json", "imp.red", "dud.red"));
  assert.equal(matches[0].wins, 1);

  const env = { ...Deno.env.toObject(), PORT: "0", KV_PATH: join(folder, "arcade.kv") };
  const server = spawn(typein, ["serve"], {
    cwd: folder,
    env,
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(server, "exit");
  try {
    const origin = await new Promise((resolve, reject) => {
      server.stdout.on("data", (text) => {
        const match = String(text).match(/is at (http:\S+)/);
        if (match) resolve(match[1]);
      });
      exited.then(() => reject(new Error("The server stopped before it listened")));
    });
    for (const { game, code, result } of SAMPLE_LINKS) {
      const script = (await (await fetch(`${origin}/${game}`)).text()).match(/\/gen\/[^"]+\.js/)[0];
      assert.equal((await fetch(origin + script, { method: "HEAD" })).status, 200);
      assert.deepEqual(await (await fetch(`${origin}/api/replay/${code}`)).json(), {
        game,
        result,
      });
    }
  } finally {
    server.kill("SIGTERM");
  }
  // Deno's own status, after a clean shutdown: so the launcher passed the signal on.
  assert.deepEqual(await exited, [0, null]);
}

function installTest(name, sourceIn) {
  testWith(NEEDS, name, async () => {
    const folder = await Deno.makeTempDir({ prefix: "typein-install-" });
    try {
      await checkInstalled(folder, sourceIn(folder));
    } finally {
      await Deno.remove(folder, { recursive: true });
    }
  });
}

installTest("installed from npm pack, typein serves and runs a battle", (folder) => {
  const output = run(ROOT, "npm", "pack", "--ignore-scripts", "--pack-destination", folder);
  return join(folder, output.trim().split("\n").at(-1));
});

installTest("installed from a git URL, it does too", () => `git+${pathToFileURL(ROOT)}`);
