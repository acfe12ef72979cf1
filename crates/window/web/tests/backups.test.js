import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";

import { NATIVE } from "./host.js";
import { DESKTOP, LEVEL, PHONE, linkTo, visit } from "./player.js";

test("a backup takes a score from one browser to the desktop, and on to a phone", async (t) => {
  const { tab } = await visit(t, DESKTOP);
  await tab.open(linkTo(LEVEL));
  await tab.playLevel("Wanda");
  await tab.reload();
  const { name, path } = await tab.download("Settings", /^Back up and restore/, "Back up now");
  assert.match(name, /^tanchi-[\d-]+\.tanchi-backup$/);

  const home = await mkdtemp(join(tmpdir(), "tanchi-"));
  t.after(() => rm(home, { recursive: true }));
  const tanchi = (...flags) => execFileSync(NATIVE, flags, { env: { TANCHI_HOME: home } });
  tanchi("restore", path);
  assert.equal(JSON.parse(tanchi("scores", "--json"))[0].name, "Wanda");
  tanchi("backup", join(home, "again"));

  const { tab: phone } = await visit(t, PHONE);
  await phone.open();
  const [chooser] = await Promise.all([
    phone.page.waitForEvent("filechooser"),
    phone.choose("Settings", /^Back up and restore/, "Restore from a file..."),
  ]);
  await chooser.setFiles({ name, mimeType: "application/octet-stream", buffer: await readFile(join(home, "again")) });
  await phone.see(/^Restored games \(1\)/);
  await phone.reload();
  await phone.choose("Hall of fame");
  await phone.see(/Wanda/);
});
