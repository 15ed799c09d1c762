import { playMatchJob } from "../../lib/mars/worker.ts";
import { serveJobs } from "../../lib/pool/mod.ts";

serveJobs(self, playMatchJob, () => performance.now());
