// Frames a second while something is moved by hand.

const MOVES = 40;
/** Whatever a pointer can take hold of in a picture. */
const HELD = ".picture :is(.handle, .piece, .machine, .movable)";

/** Runs in the page: counts frames until `stopCounting` is called. */
function countFrames() {
  const start = performance.now();
  let [frames, request] = [0, 0];
  const count = () => {
    frames++;
    request = requestAnimationFrame(count);
  };
  request = requestAnimationFrame(count);
  globalThis.stopCounting = () => {
    cancelAnimationFrame(request);
    return Math.round((1000 * frames) / (performance.now() - start));
  };
}

/** Chromium takes one pointer event a frame, so each `move` gets a frame of its own. */
async function whileMoving(page, target, { hold, move, release }) {
  await target.hover();
  const { x, y, width, height } = await target.boundingBox();
  await hold();
  await page.evaluate(countFrames);
  for (let step = 0; step < MOVES; step++) await move(x + width / 2, y + height / 2, Math.sin(step / 3));
  const rate = await page.evaluate(() => globalThis.stopCounting());
  await release();
  return rate;
}

/** The rate for the first slider, the first thing to drag and the first chart that zooms, where there are any. */
export async function frameRates(page) {
  const { mouse, keyboard } = page;
  const drag = {
    hold: () => mouse.down(),
    move: (x, y, swing) => mouse.move(x + 40 * swing, y - 25 * swing),
    release: () => mouse.up(),
  };
  const zoom = {
    hold: () => keyboard.down("Control"),
    move: (_x, _y, swing) => mouse.wheel(0, -12 * swing),
    release: () => keyboard.up("Control"),
  };
  const gestures = [
    ["zoom", 'allot-chart:has([aria-label^="Zoom in"]) canvas', zoom],
    ["drag", HELD, drag],
    ["slider", 'input[type="range"]', drag],
  ];
  const rates = [];
  for (const [gesture, selector, steps] of gestures) {
    const target = page.locator(selector).filter({ visible: true }).first();
    if (await target.count()) rates.push({ gesture, rate: await whileMoving(page, target, steps) });
  }
  return rates;
}
