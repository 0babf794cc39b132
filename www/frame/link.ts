// A link carries its scenario, gzipped, in the fragment, which browsers never send to a server.

import { fromBase64, toBase64 } from "../engine/bytes.ts";

/** Longer links do not survive mail and chat programs. */
const MAX_LINK_CHARACTERS = 16_000;

/** `undefined` when the scenario is too large for a link. */
export async function toFragment(json: string): Promise<string | undefined> {
  const packed = new Blob([json]).stream().pipeThrough(new CompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  if ((bytes.length * 4) / 3 > MAX_LINK_CHARACTERS) return undefined;
  return `#s=${toBase64(bytes).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

export const hasScenario = (fragment: string): boolean => fragment.startsWith("#s=");

/** The gzipped scenario, which the engine unpacks and checks like any file. */
export function fromFragment(fragment: string): Uint8Array {
  const text = fragment.slice("#s=".length).replaceAll("-", "+").replaceAll("_", "/");
  if (!/^H4sI[\w+/]+$/.test(text) || text.length % 4 === 1) {
    throw new Error("The link is damaged or cut short. Ask for it again.");
  }
  return fromBase64(text);
}
