// The built site in Chromium, with a few instruments added to each page.

import { chromium } from "@playwright/test";
import { serve } from "../command/serve.mjs";
import { findChromium } from "../setup/browser.mjs";

/** Runs in the page, before its own scripts. */
function instruments() {
  const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  let tasks = [];
  const observer = new PerformanceObserver((list) => tasks.push(...list.getEntries()));
  observer.observe({ type: "longtask" });

  /** Until the lab has answered, and the parts that match `within` have their answers too. */
  async function shown(lab, within) {
    await lab.settled();
    do await painted();
    while (lab.shadowRoot.querySelector(`${within} [aria-busy="true"]`));
  }

  // A crowd of boxes is drawn in a later task, as one image.
  let crowdDrawn = 0;
  const canvases = CanvasRenderingContext2D.prototype;
  canvases.drawImage = new Proxy(Reflect.get(canvases, "drawImage"), {
    apply: (...call) => ((crowdDrawn = performance.now()), Reflect.apply(...call)),
  });

  globalThis.atRest = (lab) => shown(lab, "");

  /** Times an action up to its painted picture, and finds the longest task until the whole lab is at rest. */
  globalThis.stopwatch = async (lab, action) => {
    const start = performance.now();
    await action();
    await shown(lab, ".picture");
    const answered = performance.now();
    await shown(lab, "");
    await new Promise((done) => requestIdleCallback(done, { timeout: 1000 }));
    const time = Math.max(answered, crowdDrawn) - start;
    const since = [...tasks, ...observer.takeRecords()].filter((task) => task.startTime >= start - 1);
    tasks = [];
    return { time, blocked: Math.max(0, ...since.map((task) => task.duration)) };
  };

  // A worker is made from a blob, and keeps its engine to itself. This line lets us weigh it.
  const prelude =
    "WebAssembly.Instance = new Proxy(WebAssembly.Instance, { construct: (I, a) => (self.engine = new I(...a)) });";
  globalThis.Blob = new Proxy(Blob, {
    construct: (Plain, [parts, options]) =>
      new Plain(options?.type?.includes("javascript") ? [prelude, ...parts] : parts, options),
  });
}

/** Hands `work` the site's address and a way to open pages, and tidies up after it. */
export async function inBrowser(work) {
  const [{ server, url }, browser] = await Promise.all([
    serve("dist", 0),
    chromium.launch({ executablePath: findChromium() }),
  ]);
  const newPage = async () => {
    const page = await browser.newPage({ viewport: { width: 1280, height: 900 }, serviceWorkers: "block" });
    await page.addInitScript(instruments);
    return page;
  };
  try {
    return await work(url, newPage);
  } finally {
    await browser.close();
    server.close();
  }
}

/** In MB: the main thread's heap after a collection, and the engines of the workers. */
export async function memory(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("HeapProfiler.collectGarbage");
  const { usedSize, backingStorageSize } = await session.send("Runtime.getHeapUsage");
  const engines = await Promise.all(
    page.workers().map((worker) => worker.evaluate(() => self.engine.exports.memory.buffer.byteLength)),
  );
  return {
    page: (usedSize + backingStorageSize) / 1e6,
    workers: engines.reduce((sum, size) => sum + size / 1e6, 0),
  };
}
