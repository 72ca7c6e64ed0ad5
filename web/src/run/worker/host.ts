// What a worker lends to the imitation of Node.
import { Buffer } from "buffer/index.js";
import { EventEmitter } from "events";
import { format, inspect } from "node-inspect-extracted";
import type { Host } from "../../../../src/languages/javascript/support/node.js";

const startTimer = self.setTimeout.bind(self); // the imitation replaces the global one
const { port1, port2 } = new MessageChannel(); // a message takes a turn, with no timer's delay
const util = { format, inspect };

export const host: Host = {
  Buffer: Buffer as unknown as Host["Buffer"],
  EventEmitter,
  modules: { os: { EOL: "\n" }, util },
  pause: (ms) =>
    new Promise<void>((resolve) => {
      port1.onmessage = () => (ms === undefined ? resolve() : startTimer(resolve, ms));
      port2.postMessage(null);
    }),
  onUncaught(listener) {
    globalThis.onunhandledrejection = (event) => {
      event.preventDefault();
      listener(event.reason);
    };
    globalThis.onerror = (_message, _file, _line, _column, error) => {
      listener(error);
      return true;
    };
  },
};

// On Node a program may assign to these undeclared. In a worker they are read-only.
for (const name of ["location", "caches", "fonts"]) {
  Reflect.defineProperty(globalThis, name, { value: undefined, writable: true });
}
