// Runs the solver's engines. A message is a request, and the answer is the reply's words, or null on any failure.

/** @typedef {{ memory: WebAssembly.Memory, mailbox(): number, answer(): number }} Engine */

/** @type {Map<string, Engine>} */
const engines = new Map();

/** @param {string} name */
async function load(name) {
  const bytes = await (await fetch(`solver/${name}.wasm`)).arrayBuffer();
  const { instance } = await WebAssembly.instantiate(bytes, { host: { now: () => performance.now() } });
  const engine = /** @type {Engine} */ (instance.exports);
  engines.set(name, engine);
  return engine;
}

self.onmessage = async (/** @type {MessageEvent<{ engine: string, words: number[] }>} */ { data }) => {
  try {
    const engine = engines.get(data.engine) ?? (await load(data.engine));
    new Uint32Array(engine.memory.buffer, engine.mailbox()).set(data.words);
    const length = engine.answer();
    self.postMessage([...new Uint32Array(engine.memory.buffer, engine.mailbox(), length)]);
  } catch {
    self.postMessage(null);
  }
};
