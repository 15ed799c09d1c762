import { Builder } from "fresh/dev";

const builder = new Builder({ serverEntry: "fresh.ts" });
if (Deno.args.includes("build")) await builder.build();
else await builder.listen(() => import("./fresh.ts"));
