// Downloads what the title doesn't need. The game calls these from `src/web/later.rs`.

export async function chineseFont() {
  const response = await fetch(new URL("chinese.otf", import.meta.url));
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  return response.arrayBuffer();
}

/** @param {Uint8Array} bytes Text in whichever encoding an editor saved it. */
export async function toUtf8(bytes) {
  const encodings = await import("./encodings.js");
  await encodings.default({ module_or_path: new URL("encodings_bg.wasm", import.meta.url) });
  return new TextEncoder().encode(encodings.decode(bytes, navigator.language));
}
