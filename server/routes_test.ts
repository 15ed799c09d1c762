import assert from "node:assert/strict";
import { handlerFor } from "./routes.ts";

Deno.test("a method that is named like a property of every object is refused like any other", () => {
  const handler = { GET: () => new Response() };
  assert.equal(handlerFor({ handler }, "HEAD"), handler.GET);
  for (const method of ["PUT", "constructor", "toString", "__proto__"]) {
    assert.throws(() => handlerFor({ handler }, method), { status: 405 }, method);
  }
});
