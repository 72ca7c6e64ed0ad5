import { render } from "preact";
import { App } from "./app/app.tsx";
import { keepFocus } from "./app/focus.ts";
import { migrate } from "./stored/format1.ts";
import { openStore } from "./stored/store.ts";

async function start(root: HTMLElement) {
  await openStore();
  await migrate();
  keepFocus(root);
  render(<App />, root);
}

const root = document.getElementById("app");
if (root) void start(root);
