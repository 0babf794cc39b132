// The peer for the manager tree: a hand-tuned event loop on typed arrays, with a binary heap for its calendar
// and a ring buffer for each queue. It takes a root over equal clusters, in turn, with exponential times.

const RING = 1 << 14;

export function simulate({ arrival_rate, module_rate, c1, c2, tree, jobs }) {
  const [clusters, modules] = [tree.children.length, tree.children[0].modules];
  // Station 0 is the root, then come the first-level managers, then their clusters.
  const stations = 1 + 2 * clusters;
  const mean = Float64Array.from({ length: stations }, (_, at) =>
    at === 0 ? clusters / c2 : at <= clusters ? modules / c1 : 1 / module_rate,
  );
  const idle = Int32Array.from({ length: stations }, (_, at) => (at <= clusters ? 1 : modules));
  const [heads, tails] = [new Int32Array(stations), new Int32Array(stations)];
  const waiting = new Float64Array(stations * RING);

  const room = 2 + clusters * (modules + 1);
  const [due, where, born] = [new Float64Array(room), new Int32Array(room), new Float64Array(room)];
  let size = 0;
  const put = (place, time, station, entered) => {
    due[place] = time;
    where[place] = station;
    born[place] = entered;
  };
  const start = (now, station, entered) => {
    const time = now - mean[station] * Math.log(1 - Math.random());
    let place = size++;
    for (let up = (place - 1) >> 1; place > 0 && due[up] > time; place = up, up = (place - 1) >> 1)
      put(place, due[up], where[up], born[up]);
    put(place, time, station, entered);
  };
  const dropFirst = () => {
    const time = due[--size];
    let place = 0;
    for (let child = 1; child < size; place = child, child = 2 * place + 1) {
      if (child + 1 < size && due[child + 1] < due[child]) child++;
      if (due[child] >= time) break;
      put(place, due[child], where[child], born[child]);
    }
    put(place, time, where[size], born[size]);
  };
  const join = (now, station, entered) => {
    if (idle[station] === 0) waiting[station * RING + (tails[station]++ & (RING - 1))] = entered;
    else {
      idle[station]--;
      start(now, station, entered);
    }
  };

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
