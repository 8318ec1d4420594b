import type * as Ort from 'onnxruntime-node';
import { assetPath } from '../assets.ts';
import { GateError } from '../base/message.ts';
import { loadModule } from '../load-module.ts';

/** A graph's inputs, by name. */
export type Tensors = Readonly<
  Record<string, { readonly data: Float32Array | Int32Array; readonly dims: readonly number[] }>
>;

export type Infer = (inputs: Tensors) => Promise<Record<string, Float32Array>>;

type Runtime = Pick<typeof Ort, 'InferenceSession' | 'Tensor' | 'env'>;

function nativeRuntime(): Runtime {
  // Telemetry is on unless this is set before the library loads.
  process.env['ORT_DISABLE_TELEMETRY'] = '1';
  return loadModule('onnxruntime-node') as Runtime;
}

async function wasmRuntime(): Promise<Runtime> {
  const runtime = (await loadModule(assetPath('dist/ort/load.cjs'))) as Runtime;
  runtime.env.wasm.numThreads = 1;
  return runtime;
}

/** On Windows it has no documented switch, and a worker's `process.env` is a copy that native code never sees. */
function canStopTelemetry(): boolean {
  const { isMainThread } = loadModule('node:worker_threads') as typeof import('node:worker_threads');
  return process.platform !== 'win32' && isMainThread;
}

/** Native where it is installed, loads, and can have its telemetry turned off. */
async function chooseRuntime(choice: string | undefined): Promise<Runtime> {
  if (choice && choice !== 'native' && choice !== 'wasm') {
    throw new GateError({
      en: 'GATE_RUNTIME must be native or wasm',
      ko: 'GATE_RUNTIME 값은 native 또는 wasm이어야 합니다',
    });
  }
  if (choice === 'wasm' || !canStopTelemetry()) return wasmRuntime();
  try {
    return nativeRuntime();
  } catch (cause) {
    if (choice !== 'native') return wasmRuntime();
    throw new GateError(
      {
        en: 'GATE_RUNTIME is native, but onnxruntime-node does not load',
        ko: 'GATE_RUNTIME이 native인데 onnxruntime-node를 불러올 수 없습니다',
      },
      { cause },
    );
  }
}

export async function openSession(model: Uint8Array, env: NodeJS.ProcessEnv): Promise<Infer> {
  const { InferenceSession, Tensor } = await chooseRuntime(env['GATE_RUNTIME']);
  // The graph is tiny: starting threads or rewriting it costs more than running it.
  const session = await InferenceSession.create(model, {
    intraOpNumThreads: 1,
    graphOptimizationLevel: 'disabled',
    enableCpuMemArena: false,
    logSeverityLevel: 3,
  });
  return async (inputs) => {
    const feeds = Object.entries(inputs).map(([name, { data, dims }]) => [
      name,
      data instanceof Float32Array ? new Tensor('float32', data, dims) : new Tensor('int32', data, dims),
    ]);
    const outputs = Object.entries(await session.run(Object.fromEntries(feeds)));
    return Object.fromEntries(outputs.map(([name, { data }]) => [name, data as Float32Array]));
  };
}
