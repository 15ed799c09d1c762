#!/usr/bin/env node
// The installed `typein` command. npm can only start Node programs, so this one starts Deno.
import process from "node:process";
import { fileURLToPath } from "node:url";
import { becomeDeno } from "./deno.js";
import { RUNTIME_IMPORTS } from "./runtime_imports.js";

const inPackage = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

// Node finds the copies that npm installed. Left to itself, Deno would download its own.
const imports = Object.fromEntries(
  RUNTIME_IMPORTS.map((name) => [name, import.meta.resolve(name)]),
);

becomeDeno([
  "run",
  "--allow-all",
  "--quiet",
  // Deno runs no TypeScript from inside node_modules, unless it is told that there is none.
  "--node-modules-dir=none",
  "--no-lock",
  // Left alone, V8 lets short-lived garbage take ever more memory in a long `mars --batch`.
  "--v8-flags=--max-semi-space-size=2",
  `--config=${inPackage("deno.json")}`,
  `--import-map=data:application/json,${encodeURIComponent(JSON.stringify({ imports }))}`,
  inPackage("cli/main.ts"),
  ...process.argv.slice(2),
], { DENO_NO_PACKAGE_JSON: "1" });
