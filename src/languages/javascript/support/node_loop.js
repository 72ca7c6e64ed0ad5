/** @import { Callback, Host } from "./node.js" */

/**
 * Node's timers. Their clock moves only while the program waits, so a busy machine cannot reorder
 * them.
 * @param {Host["pause"]} pause
 */
export function eventLoop(pause) {
  /** @typedef {{ task: () => unknown, period?: number, due: number }} Timer */
  /** @type {Timer[]} the earliest first */
  let queue = [];
  let now = 0;

  /** @type {(timer: Timer) => Timer} */
  function add(timer) {
    let at = queue.length;
    while ((queue[at - 1]?.due ?? 0) > timer.due) at--;
    queue.splice(at, 0, timer);
    return timer;
  }
  /** @type {(repeats: boolean) => (task: Callback, ms?: number, ...values: unknown[]) => Timer} */
  const setTimer =
    (repeats) =>
    (task, ms, ...values) => {
      const delay = Math.max(1, Number(ms) || 0);
      return add({ task: () => task(...values), period: repeats ? delay : 0, due: now + delay });
    };
  const clear = (/** @type {Timer} */ timer) => void (queue = queue.filter((it) => it !== timer));

  return {
    timers: {
      /** @type {(task: Callback, ...values: unknown[]) => Timer} */
      setImmediate: (task, ...values) => add({ task: () => task(...values), due: now }),
      setTimeout: setTimer(false),
      setInterval: setTimer(true),
      clearImmediate: clear,
      clearTimeout: clear,
      clearInterval: clear,
    },

    /** @type {(guard: (task: () => unknown) => void, running: () => boolean) => Promise<void>} */
    async drain(guard, running) {
      for (let timer; running() && (timer = queue[0]);) {
        if (timer.due > now) {
          await pause(timer.due - now);
          now = timer.due;
          continue;
        }
        queue.shift();
        if (timer.period) add(Object.assign(timer, { due: now + timer.period }));
        guard(timer.task);
        await pause(); // for the promises that it settled
      }
      await pause(0); // a browser reports a rejected promise a turn later
    },
  };
}
