// Turns the library's callbacks into tasks of the JavaScript event loop.
//
// The pump calls wgpuInstanceProcessEvents, which every library has, for as long as a callback is awaited. Timers
// would add a millisecond to each wait and spinning would starve a software driver, so it naps for microseconds.

const SHORTEST_NAP_MS = 0.02;
const LONGEST_NAP_MS = 1;
const pillow = new Int32Array(new SharedArrayBuffer(4));

const listeners = new Map();
const awaited = new Set();
let arrivals = [];
let lastId = 0;
let processEvents;
let scheduled = false;
let nap = SHORTEST_NAP_MS;

export function setEventSource(process) {
  processEvents = process;
}

/** Registers `listener`, and returns the number that stands for it wherever C wants a callback. */
export function listen(listener) {
  listeners.set(++lastId, listener);
  return lastId;
}

export function forget(id) {
  listeners.delete(id);
  awaited.delete(id);
}

/** Keeps the pump, and so the process, running until the listener is called or `patienceMs` have passed. */
export function expect(id, patienceMs) {
  if (!listeners.has(id)) return;
  awaited.add(id);
  if (patienceMs) setTimeout(() => awaited.delete(id), patienceMs).unref();
  nap = SHORTEST_NAP_MS;
  schedule();
}

/**
 * Makes an asynchronous call. `start` takes the callback, and `settle` takes the callback's arguments and returns or
 * throws the outcome. The objects that `start` uses stay alive until then.
 */
export function request(start, settle) {
  return new Promise((resolve, reject) => {
    const listener = (...values) => {
      forget(id);
      try {
        resolve(settle(...values));
      } catch (error) {
        reject(error);
      }
    };
    const id = listen(Object.assign(listener, { start }));
    try {
      start(id);
      expect(id);
    } catch (error) {
      forget(id);
      reject(error);
    }
  });
}

/** Receives a callback. It may come in the middle of any call, so its listener runs in a later task. */
export function dispatch(id, values) {
  arrivals.push([id, values]);
  schedule();
}

function schedule() {
  if (!scheduled) setImmediate(pump);
  scheduled = true;
}

function pump() {
  processEvents();
  const batch = arrivals;
  arrivals = [];
  scheduled = false;
  for (const [id, values] of batch) {
    awaited.delete(id);
    listeners.get(id)?.(...values);
  }
  if (awaited.size === 0) return;
  if (batch.length === 0) {
    Atomics.wait(pillow, 0, 0, nap);
    nap = Math.min(nap * 1.5, LONGEST_NAP_MS);
  }
  schedule();
}
