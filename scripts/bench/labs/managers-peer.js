// The peer for the manager tree: an event loop on typed arrays, with a binary heap for its calendar and a
// ring buffer for each queue. It takes a root over equal clusters, in turn, with exponential times.
// The arrays are constants of the module, which V8 compiles best.

const [STATIONS, EVENTS, RING] = [64, 4096, 1 << 12];

// Station 0 is the root, then come the first-level managers, then their clusters.
const mean = new Float64Array(STATIONS);
const idle = new Int32Array(STATIONS);
const heads = new Int32Array(STATIONS);
const tails = new Int32Array(STATIONS);
const waiting = new Float64Array(STATIONS * RING);

const due = new Float64Array(EVENTS);
const where = new Int32Array(EVENTS);
const born = new Float64Array(EVENTS);
let size = 0;

function put(place, time, station, entered) {
  due[place] = time;
  where[place] = station;
  born[place] = entered;
}

function start(now, station, entered) {
  const time = now - mean[station] * Math.log(1 - Math.random());
  let place = size++;
  for (let up = (place - 1) >> 1; place > 0 && due[up] > time; place = up, up = (place - 1) >> 1)
    put(place, due[up], where[up], born[up]);
  put(place, time, station, entered);
}

function dropFirst() {
  const time = due[--size];
  let place = 0;
  for (let child = 1; child < size; place = child, child = 2 * place + 1) {
    if (child + 1 < size && due[child + 1] < due[child]) child++;
    if (due[child] >= time) break;
    put(place, due[child], where[child], born[child]);
  }
  put(place, time, where[size], born[size]);
}

function join(now, station, entered) {
  if (idle[station] === 0) waiting[station * RING + (tails[station]++ & (RING - 1))] = entered;
  else {
    idle[station]--;
    start(now, station, entered);
  }
}

/** The mean response, without the first tenth of the jobs. */
export function simulate({ arrival_rate, module_rate, c1, c2, tree, jobs }) {
  const clusters = tree.children.length;
  const { modules } = tree.children[0];
  mean
    .fill(1 / module_rate)
    .fill(modules / c1, 0, clusters + 1)
    .fill(clusters / c2, 0, 1);
  idle.fill(modules).fill(1, 0, clusters + 1);

  let [next, arrived, finished, turn, total] = [0, 0, 0, 0, 0];
  while (finished < jobs) {
    if (arrived < jobs && (size === 0 || next < due[0])) {
      join(next, 0, next);
      next -= Math.log(1 - Math.random()) / arrival_rate;
      arrived++;
      continue;
    }
    const now = due[0];
    const station = where[0];
    const entered = born[0];
    dropFirst();
    if (heads[station] === tails[station]) idle[station]++;
    else start(now, station, waiting[station * RING + (heads[station]++ & (RING - 1))]);
    if (station === 0) join(now, 1 + (turn++ % clusters), entered);
    else if (station <= clusters) join(now, station + clusters, entered);
    else if (++finished > jobs / 10) total += now - entered;
  }
  return total / (0.9 * jobs);
}
