import type * as Ort from 'onnxruntime-node';
import { assetPath } from '../assets.ts';
import { GateError } from '../base/message.ts';
import { loadModule } from '../load-module.ts';

/** A graph's inputs, by name. */
export type Tensors = Readonly<
  Record<string, { readonly data: Float32Array | Int32Array; readonly dims: readonly number[] }>
>;

export type Infer = (inputs: Tensors) => Promise<Record<string, Float32Array>>;

type Runtime = Pick<typeof Ort, 'InferenceSession' | 'Tensor'>;

/** `any` is native where that is installed and loads. */
export type RuntimeChoice = 'native' | 'wasm' | 'any';

export const MODEL_FILE = 'model/decision.onnx';

const wasmRuntime = (): Promise<Runtime> => loadModule(assetPath('dist/ort/load.cjs')) as Promise<Runtime>;

/** The runtime's words for no WebAssembly, no SIMD, or no address space for its memory. */
function noWasm(cause: Error): never {
  if (!cause.message.startsWith('no available backend')) throw cause;
  const said = /\[wasm\] \w*Error: (.*?)\.?(?:, \[cpu\]|$)/.exec(cause.message)?.[1] ?? cause.message;
  throw new GateError({
    en: `the model needs WebAssembly with SIMD, which does not start here (${said}). Run Node without --jitless or a limit on virtual memory, or install onnxruntime-node`,
    ko: `모델에 필요한 WebAssembly(SIMD 포함)를 시작할 수 없습니다(${said}). --jitless나 가상 메모리 제한 없이 Node를 실행하거나 onnxruntime-node를 설치하세요`,
  });
}

/** On Windows it has no documented switch, and a worker's `process.env` is a copy that native code never sees. */
function canStopTelemetry(): boolean {
  const { isMainThread } = loadModule('node:worker_threads') as typeof import('node:worker_threads');
  return process.platform !== 'win32' && isMainThread;
}

/** Rules the native runtime out unless its telemetry can be turned off, and turns it off. */
export function runtimeFor(env: NodeJS.ProcessEnv): RuntimeChoice {
  const choice = env['GATE_RUNTIME'];
  if (choice && choice !== 'native' && choice !== 'wasm') {
    throw new GateError({
      en: 'GATE_RUNTIME must be native or wasm',
      ko: 'GATE_RUNTIME 값은 native 또는 wasm이어야 합니다',
    });
  }
  if (choice === 'wasm' || !canStopTelemetry()) return 'wasm';
  // Telemetry is on unless this is set before the library loads.
  process.env['ORT_DISABLE_TELEMETRY'] = '1';
  return choice === 'native' ? choice : 'any';
}

function nativeRuntime(choice: RuntimeChoice): Runtime | undefined {
  try {
    return loadModule('onnxruntime-node') as Runtime;
  } catch (cause) {
    if (choice !== 'native') return undefined;
    throw new GateError(
      {
        en: 'GATE_RUNTIME is native, but onnxruntime-node does not load',
        ko: 'GATE_RUNTIME이 native인데 onnxruntime-node를 불러올 수 없습니다',
      },
      { cause },
    );
  }
}

function zerosFor({ inputMetadata }: Ort.InferenceSession): Tensors {
  const inputs = inputMetadata
    .filter((input) => input.isTensor)
    .map(({ name, type, shape }) => {
      const dims = shape.map((size) => (typeof size === 'number' ? size : 8));
      const length = dims.reduce((product, size) => product * size);
      return [name, { dims, data: type === 'int32' ? new Int32Array(length) : new Float32Array(length) }];
    });
  return Object.fromEntries(inputs) as Tensors;
}

async function sessionOn({ InferenceSession, Tensor }: Runtime, model: Uint8Array): Promise<Infer> {
  // The graph is tiny: starting threads or rewriting it costs more than running it.
  const session = await InferenceSession.create(model, {
    intraOpNumThreads: 1,
    graphOptimizationLevel: 'disabled',
    enableCpuMemArena: false,
    logSeverityLevel: 3,
  });
  const infer: Infer = async (inputs) => {
    const feeds = Object.entries(inputs).map(([name, { data, dims }]) => [
      name,
      data instanceof Float32Array ? new Tensor('float32', data, dims) : new Tensor('int32', data, dims),
    ]);
    const outputs = Object.entries(await session.run(Object.fromEntries(feeds)));
    return Object.fromEntries(outputs.map(([name, { data }]) => [name, data as Float32Array]));
  };
  // wasm compiles each function at its first call. This way that happens while posts are still being read.
  await infer(zerosFor(session));
  return infer;
}

/** Wraps each call into native code. */
export type Shield = <Value>(call: () => Promise<Value>) => Promise<Value>;

export async function openSession(
  model: Uint8Array,
  choice: RuntimeChoice,
  shielded: Shield = (call) => call(),
): Promise<Infer> {
  const native = choice === 'wasm' ? undefined : await shielded(async () => nativeRuntime(choice));
  if (!native) return wasmRuntime().then((runtime) => sessionOn(runtime, model).catch(noWasm));
  const infer = await shielded(() => sessionOn(native, model));
  return (inputs) => shielded(() => infer(inputs));
}
