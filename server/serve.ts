import { createHost } from "./host/host.tsx";

/** Serves the arcade at `HOST` and `PORT`. */
export async function serve(): Promise<void> {
  const onDeploy = Deno.env.get("DENO_DEPLOY") === "true";
  Deno.serve({
    hostname: Deno.env.get("HOST") ?? (onDeploy ? "0.0.0.0" : "127.0.0.1"),
    port: Number(Deno.env.get("PORT") ?? 8000),
    onListen: ({ hostname, port }) =>
      console.log(`Type-In Arcade is at http://${hostname}:${port}`),
  }, await createHost());
}
