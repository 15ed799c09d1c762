/** Every package path that the installed command imports, and then what those import in turn. */
export const RUNTIME_IMPORTS = [
  "@preact/signals",
  "fast-png",
  "fflate/browser",
  "hono",
  "hono/utils/mime",
  "preact",
  "preact/hooks",
  "preact/jsx-runtime",
  "preact-render-to-string",
  "valibot",

  "@preact/signals-core",
  "fflate",
  "iobuffer",
  "module",
];
