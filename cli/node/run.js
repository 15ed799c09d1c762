// `deno`, for npm scripts on a machine that has only Node.
import process from "node:process";
import { becomeDeno } from "./deno.js";

becomeDeno(process.argv.slice(2));
