// Pinned here and not in deno.json, which would make every user of a clone download it.
export * as fc from "npm:fast-check@5.0.1";
