// Offers trials.js to Node.
import { readFileSync } from "node:fs";
import { obi } from "./obi.js";
import { makeTrials } from "./trials.js";

const trials = makeTrials(readFileSync(0, "utf8"), (reply) => process.stdout.write(reply), obi);
process.on("unhandledRejection", trials.rejected);
