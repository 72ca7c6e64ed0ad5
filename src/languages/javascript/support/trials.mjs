// Makes trials of a JavaScript program under real Node.
import assert from "node:assert";
import { Buffer } from "node:buffer";
import { EventEmitter } from "node:events";
import { readFileSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import process from "node:process";
import { setImmediate } from "node:timers/promises";
import util from "node:util";
import { attemptScript, makeTrials } from "./trials.js";

const attempt = attemptScript({
  Buffer,
  EventEmitter,
  modules: { assert, os, path, util },
  pause: () => setImmediate(),
  onUncaught: (listener) =>
    process.removeAllListeners("uncaughtException").on("uncaughtException", listener),
});
await makeTrials(readFileSync(0), attempt, (reply) => process.stdout.write(reply));
