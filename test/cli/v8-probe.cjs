// Preloaded. Once the program has ended, it prints how V8 then behaves.
const natives = (call) => new Function('value', `return %${call}`);
const isOptimised = natives('ActiveTierIsTurbofan(value)');

/** A module that exports one function of no arguments, with this body. */
function wasmWith(...body) {
  const head = [0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 7, 5, 1, 1, 102, 0, 0];
  return new WebAssembly.Module(Uint8Array.of(...head, 10, body.length + 2, 1, body.length, ...body));
}

function compilesPatternAtOnce() {
  const pattern = /pro+be/;
  pattern.exec('a probe');
  return !natives('RegexpHasBytecode(value, true)')(pattern);
}

function validatesWasmLazily() {
  try {
    // An addition with nothing to add.
    return Boolean(wasmWith(0, 0x6a, 0x0b));
  } catch {
    return false;
  }
}

function leavesWasmUnoptimised() {
  // Counts to 2 ** 20.
  const loop = [1, 1, 127, 3, 64, 32, 0, 65, 1, 106, 34, 0, 65, 128, 128, 192, 0, 72, 13, 0, 11, 11];
  const { f } = new WebAssembly.Instance(wasmWith(...loop)).exports;
  const isTiered = natives('IsTurboFanFunction(value)');
  // Older versions optimise on another thread, which a busy machine may keep waiting.
  for (let call = 0; call < 1000 && !isTiered(f); call++) f();
  return !isTiered(f);
}

function callsBeforeOptimising() {
  const probeCallee = (value) => value + 1;
  const probeCaller = (value) => probeCallee(value) * 3 + probeCallee(value);
  let calls = 0;
  while (calls < 1e6 && !isOptimised(probeCaller)) probeCaller(calls++);
  return calls;
}

function growsYoungSpaceAtOnce() {
  const { getHeapSpaceStatistics } = require('node:v8');
  const sizes = new Set();
  const kept = [];
  while (kept.length < 300) {
    kept.push(Array.from({ length: 10_000 }, () => 0));
    const young = getHeapSpaceStatistics().find((space) => space.space_name === 'new_space');
    sizes.add(Math.round(Math.log2(young.space_used_size + young.space_available_size)));
  }
  return sizes.size <= 3;
}

process.on('exit', () => {
  natives('NeverOptimizeFunction(value)')(callsBeforeOptimising);
  const seen = {
    growsYoungSpaceAtOnce: growsYoungSpaceAtOnce(),
    compilesPatternAtOnce: compilesPatternAtOnce(),
    validatesWasmLazily: validatesWasmLazily(),
    leavesWasmUnoptimised: leavesWasmUnoptimised(),
    calls: callsBeforeOptimising(),
  };
  gc();
  require('node:fs').writeFileSync('seen.json', JSON.stringify(seen));
});
