// Preloaded into a measured process, to print its peak memory as it ends.
import { peakMegabytes } from "../measure.ts";

addEventListener("unload", () => console.error(`peak ${Math.round(peakMegabytes())}`));
