// allot.js: one classic script with everything inside, for other people's pages and for the offline file.

import font from "@fontsource-variable/inter/files/inter-latin-wght-normal.woff2?inline";
import { fromBase64 } from "../engine/bytes.ts";
import { packedEngine } from "../engine/packed.ts";
import { useEngineSource } from "../engine/source.ts";
import { home, homeOf } from "../frame/home.ts";
import { defineElements } from "./elements.ts";

const script = document.currentScript;
if (script instanceof HTMLScriptElement) {
  Object.assign(home, script.src ? homeOf(new URL(script.src)) : homeOf(new URL(location.href), script.text));
}

// From bytes, which no Content-Security-Policy forbids.
const bytes = fromBase64(font.slice(font.indexOf(",") + 1));
document.fonts.add(new FontFace("Inter Variable", bytes, { weight: "100 900" }));

useEngineSource(packedEngine);
// A widget's inline scenario is not there until the parser has passed it.
if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", defineElements);
else defineElements();
