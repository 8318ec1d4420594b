import proto from 'onnx-proto';

const { onnx } = proto;
const { FLOAT, INT8, INT32, INT64 } = onnx.TensorProto.DataType;

export const TYPES = { float: FLOAT, int32: INT32 } as const;

type Dimensions = readonly (number | string)[];
type Attributes = Readonly<Record<string, number | readonly number[]>>;

const OPSET = 17;
const IR_VERSION = 8;

function valueInfo(name: string, elemType: number, dims: Dimensions): proto.onnx.IValueInfoProto {
  const dim = dims.map((size) => (typeof size === 'string' ? { dimParam: size } : { dimValue: size }));
  return { name, type: { tensorType: { elemType, shape: { dim } } } };
}

/** Collects the nodes of an ONNX graph. Each method returns the name of the value that it adds. */
export class Graph {
  readonly #nodes: proto.onnx.INodeProto[] = [];
  readonly #constants: proto.onnx.ITensorProto[] = [];
  readonly #inputs: proto.onnx.IValueInfoProto[] = [];
  readonly #outputs: proto.onnx.IValueInfoProto[] = [];

  input(name: string, type: keyof typeof TYPES, dims: Dimensions): string {
    this.#inputs.push(valueInfo(name, TYPES[type], dims));
    return name;
  }

  floats(values: ArrayLike<number>, ...dims: number[]): string {
    return this.#constant({
      dataType: FLOAT,
      dims,
      rawData: new Uint8Array(Float32Array.from(values).buffer),
    });
  }

  bytes(values: Int8Array, ...dims: number[]): string {
    return this.#constant({ dataType: INT8, dims, rawData: new Uint8Array(values.buffer) });
  }

  integers(...values: number[]): string {
    return this.#constant({ dataType: INT64, dims: [values.length], int64Data: values });
  }

  op(opType: string, input: string[], attributes: Attributes = {}): string {
    const name = `${opType}${this.#nodes.length}`;
    const { INT, INTS } = onnx.AttributeProto.AttributeType;
    const attribute = Object.entries(attributes).map(([key, value]) =>
      typeof value === 'number'
        ? { name: key, type: INT, i: value }
        : { name: key, type: INTS, ints: [...value] },
    );
    this.#nodes.push({ opType, input, output: [name], attribute });
    return name;
  }

  output(name: string, value: string, dims: Dimensions): void {
    this.#nodes.push({ opType: 'Identity', input: [value], output: [name] });
    this.#outputs.push(valueInfo(name, FLOAT, dims));
  }

  encode(name: string): Uint8Array {
    const graph = {
      name,
      node: this.#nodes,
      initializer: this.#constants,
      input: this.#inputs,
      output: this.#outputs,
    };
    return onnx.ModelProto.encode({
      irVersion: IR_VERSION,
      opsetImport: [{ version: OPSET }],
      graph,
    }).finish();
  }

  #constant(tensor: proto.onnx.ITensorProto): string {
    const name = `constant${this.#constants.length}`;
    this.#constants.push({ ...tensor, name });
    return name;
  }
}
