/**
 * V8's flags for leaving WebAssembly unoptimised. For PGlite and Prisma's query compiler, optimising
 * costs much memory and a slower start, and takes only a tenth off a query.
 */
export const BASELINE_WEBASSEMBLY = ['--no-wasm-dynamic-tiering', '--no-wasm-tier-up'];
