import { encodeMessage, type Field } from './protobuf';

/** The name of a tensor in the graph. */
export type Value = string;

export type Attributes = Record<string, number | number[] | { float: number }>;

export interface OnnxModel {
  graph: Uint8Array<ArrayBuffer>;
  /** Kept outside the graph, so that they are not copied into it and parsed out again. */
  weights: { path: string; data: Uint8Array }[];
}

// Field numbers and codes from onnx.proto.
const MODEL = { irVersion: 1, graph: 7, operatorSet: 8 };
const OPERATOR_SET = { domain: 1, version: 2 };
const GRAPH = { node: 1, name: 2, initializer: 5, input: 11, output: 12 };
const NODE = { input: 1, output: 2, operator: 4, attribute: 5, domain: 7 };
const ATTRIBUTE = { name: 1, float: 2, int: 3, ints: 8, type: 20 };
const ATTRIBUTE_TYPE = { float: 1, int: 2, ints: 7 };
const TENSOR = { dims: 1, type: 2, name: 8, rawData: 9, externalData: 13, location: 14 };
const TENSOR_TYPE = { float: 1, uint8: 2, int64: 7 };
const EXTERNAL = 1;
const RUNTIME_DOMAIN = 'com.microsoft';

/** Builds an ONNX model with 32-bit float inputs and outputs. */
export class Graph {
  #fields: Field[] = [[GRAPH.name, 'encoder']];
  #weights: OnnxModel['weights'] = [];

  /** A named dimension can differ from run to run. */
  input(name: string, shape: (number | string)[]): Value {
    this.#fields.push([GRAPH.input, floatValue(name, shape)]);
    return name;
  }

  weight({ shape, data }: { shape: number[]; data: Float32Array | Uint8Array }): Value {
    const path = `weight-${this.#weights.length}`;
    const bytes = new Uint8Array(data.buffer, data.byteOffset, data.byteLength);
    this.#weights.push({ path, data: bytes });
    const type = data instanceof Float32Array ? TENSOR_TYPE.float : TENSOR_TYPE.uint8;
    return this.#initializer(type, shape, [
      [TENSOR.externalData, [text(1, 'location'), text(2, path)]],
      [TENSOR.location, EXTERNAL],
    ]);
  }

  scalar(value: number): Value {
    const bytes = new Uint8Array(Float32Array.of(value).buffer);
    return this.#initializer(TENSOR_TYPE.float, [], [[TENSOR.rawData, bytes]]);
  }

  integers(values: number[]): Value {
    const bytes = new Uint8Array(BigInt64Array.from(values, BigInt).buffer);
    return this.#initializer(TENSOR_TYPE.int64, [values.length], [[TENSOR.rawData, bytes]]);
  }

  /** An operator of the ONNX standard. */
  apply(operator: string, inputs: Value[], attributes: Attributes = {}): Value {
    return this.#node('', operator, inputs, attributes, this.#newName());
  }

  /** From `start` up to `end` along one axis. A negative place counts from the end. */
  slice(input: Value, axis: number, start: number, end = 2 ** 31 - 1): Value {
    return this.apply('Slice', [input, ...[start, end, axis].map((n) => this.integers([n]))]);
  }

  /** A 0 keeps that dimension of the input, and a -1 takes what is left. */
  reshape(input: Value, shape: number[]): Value {
    return this.apply('Reshape', [input, this.integers(shape)]);
  }

  /** One of ONNX Runtime's own operators. */
  applyExtension(operator: string, inputs: Value[], attributes: Attributes): Value {
    return this.#node(RUNTIME_DOMAIN, operator, inputs, attributes, this.#newName());
  }

  /** Hands the weights over, so that they can be freed once the runtime has its own copy. */
  finish(outputs: Record<string, Value>): OnnxModel {
    for (const [name, output] of Object.entries(outputs)) {
      this.#node('', 'Identity', [output], {}, name);
      this.#fields.push([GRAPH.output, floatValue(name)]);
    }
    const operatorSet = (domain: string, version: number): Field => [
      MODEL.operatorSet,
      [text(OPERATOR_SET.domain, domain), [OPERATOR_SET.version, version]],
    ];
    const graph = encodeMessage([
      [MODEL.irVersion, 9],
      operatorSet('', 20),
      operatorSet(RUNTIME_DOMAIN, 1),
      [MODEL.graph, this.#fields],
    ]);
    return { graph: Uint8Array.from(graph), weights: this.#weights.splice(0) };
  }

  #newName(): Value {
    return `value-${this.#fields.length}`;
  }

  #initializer(type: number, shape: number[], content: Field[]): Value {
    const name = this.#newName();
    const dims = shape.map((size): Field => [TENSOR.dims, size]);
    const tensor: Field[] = [...dims, [TENSOR.type, type], [TENSOR.name, name], ...content];
    this.#fields.push([GRAPH.initializer, tensor]);
    return name;
  }

  #node(domain: string, operator: string, inputs: Value[], given: Attributes, name: Value): Value {
    const node: Field[] = [
      ...inputs.map((input) => text(NODE.input, input)),
      [NODE.output, name],
      [NODE.operator, operator],
      [NODE.domain, domain],
      ...Object.entries(given).map(([key, value]): Field => [
        NODE.attribute,
        [[ATTRIBUTE.name, key], ...attributeValue(value)],
      ]),
    ];
    this.#fields.push([GRAPH.node, node]);
    return name;
  }
}

const text = (field: number, value: string): Field => [field, value];

function attributeValue(value: Attributes[string]): Field[] {
  const kind = Array.isArray(value) ? 'ints' : typeof value === 'number' ? 'int' : 'float';
  const values = [value].flat().map((item): Field => [ATTRIBUTE[kind], item]);
  return [[ATTRIBUTE.type, ATTRIBUTE_TYPE[kind]], ...values];
}

/** A ValueInfoProto: name, then type > tensor type > element type and shape. */
function floatValue(name: string, shape?: (number | string)[]): Field[] {
  const dimensions = shape?.map((size): Field => [1, [[typeof size === 'number' ? 1 : 2, size]]]);
  const tensorType: Field[] = [[1, TENSOR_TYPE.float]];
  if (dimensions) tensorType.push([2, dimensions]);
  return [text(1, name), [2, [[1, tensorType]]]];
}
