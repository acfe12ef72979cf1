// Measures a first visit over a slow link: `node crates/window/web/tests/time-to-title.js`.

import { test } from "node:test";

import { PHONE, visit } from "./player.js";

const LINK = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };
const RUNS = 3;

/** Runs in the page, and notes when the game first has words to show. */
function watchForTitle() {
  window.title = new Promise((resolve) => {
    const look = () => document.querySelector("#cover[hidden]") && document.querySelector("#outline div") && resolve(performance.now());
    new MutationObserver(look).observe(document, { subtree: true, childList: true, attributes: true });
  });
}

/** Runs in the page. */
async function figures() {
  const ms = await window.title;
  const arrived = performance.getEntries().filter(({ responseEnd }) => responseEnd <= ms);
  const bytes = arrived.reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0);
  return { ms, bytes, downloadMs: arrived.find(({ name }) => name.endsWith(".wasm")).responseEnd };
}

for (const [encoding, ending] of [["gzip", ".gz"], ["br", ".br"]]) {
  for (let run = 0; run < RUNS; run++) {
    test(encoding, async (t) => {
      const { tab, host, context } = await visit(t, PHONE);
      const { read } = host;
      host.encodingOf = (path) => (path.endsWith(".png") ? undefined : encoding);
      host.read = (path) => read(host.encodingOf(path) ? path + ending : path);
      await context.addInitScript(watchForTitle);
      const tools = await context.newCDPSession(tab.page);
      await tools.send("Network.enable");
      await tools.send("Network.emulateNetworkConditions", LINK);
      await tab.page.goto(tab.address);
      const { ms, bytes, downloadMs } = await tab.page.evaluate(figures);
      t.diagnostic(`${bytes} bytes, the code after ${Math.round(downloadMs)} ms, the title after ${Math.round(ms)} ms`);
    });
  }
}
