import { playMatchJob } from "../../lib/mars/mod.ts";
import { serveJobs } from "../../lib/pool/mod.ts";

serveJobs(self, playMatchJob, () => performance.now());
