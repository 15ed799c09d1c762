// Preloaded into a measured process, to print its peak resident memory in kilobytes as it ends.
import process from "node:process";

addEventListener("unload", () => console.error(`peak ${process.resourceUsage().maxRSS}`));
