// One engine file for each lab, so that the site downloads only the lab it shows.

const urls = import.meta.glob<string>("../../build/engine/*.wasm", {
  query: "?url",
  import: "default",
  eager: true,
});
const compiled = new Map<string, Promise<WebAssembly.Module>>();

async function compile(slice: string): Promise<WebAssembly.Module> {
  const url = urls[`../../build/engine/${slice}.wasm`];
  const response = url === undefined ? undefined : await fetch(url);
  if (!response?.ok) throw new Error("The engine could not be downloaded. Reload the page.");
  // Not `compileStreaming`: some hosts send WebAssembly with the wrong type.
  return WebAssembly.compile(await response.arrayBuffer());
}

export function slicedEngine(slice: string): Promise<WebAssembly.Module> {
  const module = compiled.get("all") ?? compiled.get(slice) ?? compile(slice);
  compiled.set(slice, module);
  return module;
}
