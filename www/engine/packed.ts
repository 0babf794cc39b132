// The whole engine inside the script, for hosts where a second file cannot be fetched.

import packed from "../../build/engine/all.packed.txt?raw";
import { fromBase64 } from "./bytes.ts";

let compiled: Promise<WebAssembly.Module> | undefined;

async function compile(): Promise<WebAssembly.Module> {
  const unpacked = new Blob([fromBase64(packed)]).stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(unpacked).arrayBuffer());
}

export const packedEngine = (): Promise<WebAssembly.Module> => (compiled ??= compile());
