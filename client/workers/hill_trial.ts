import { tryHill } from "../../lib/mars/mod.ts";
import { serveJobs } from "../../lib/pool/mod.ts";

serveJobs(self, tryHill, () => performance.now());
