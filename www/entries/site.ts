// index.html and embed.html: modules, which fetch only the lab on screen.

import "./fonts.css";
import { slicedEngine } from "../engine/sliced.ts";
import { useEngineSource } from "../engine/source.ts";
import { defineElements } from "./elements.ts";

/** The rest of the site is fetched for use offline only once the first result has had the network to itself. */
const OFFLINE_DELAY_MS = 3000;

useEngineSource(slicedEngine);
defineElements();

if (import.meta.env.PROD && document.querySelector("allot-site")) {
  // Service workers need HTTPS or loopback; elsewhere the site works, but only online.
  const keepForOffline = async (): Promise<unknown> => navigator.serviceWorker.register("offline-worker.js");
  setTimeout(() => void keepForOffline().catch(() => undefined), OFFLINE_DELAY_MS);
}
