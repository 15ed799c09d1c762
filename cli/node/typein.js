#!/usr/bin/env node
// The installed `typein` command. npm can only start Node programs, so this one starts Deno.
import { readFileSync } from "node:fs";
import process from "node:process";
import { fileURLToPath } from "node:url";
import { becomeDeno } from "./deno.js";

const inPackage = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

// Given package.json itself, Deno would also download every development dependency.
const { dependencies } = JSON.parse(readFileSync(inPackage("package.json"), "utf8"));
const imports = Object.fromEntries(
  Object.entries(dependencies).flatMap(([name, version]) => [
    [name, `npm:${name}@${version}`],
    [`${name}/`, `npm:/${name}@${version}/`],
  ]),
);

becomeDeno([
  "run",
  "--allow-all",
  "--quiet",
  // Deno runs no TypeScript from inside node_modules, unless it is told that there is none.
  "--node-modules-dir=none",
  "--no-lock",
  `--config=${inPackage("deno.json")}`,
  `--import-map=data:application/json,${encodeURIComponent(JSON.stringify({ imports }))}`,
  inPackage("cli/main.ts"),
  ...process.argv.slice(2),
], { DENO_NO_PACKAGE_JSON: "1" });
