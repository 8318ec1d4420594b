import { MAX_EXCERPTS } from '../../src/style/guides/types.ts';
import type { ReaderWeights } from '../../src/decide/model/excerpt-reader.ts';
import { FEATURES } from '../../src/decide/model/features.ts';
import { Graph, TYPES } from './graph.ts';
import type { GuidePulls } from './guide-pulls.ts';
import type { Network } from './network.ts';

function networkLogit(
  graph: Graph,
  features: string,
  { hidden, hiddenBias, output, linear, bias }: Network,
): string {
  const direct = graph.op('Gemm', [
    features,
    graph.floats(linear, FEATURES.length, 1),
    graph.floats([bias], 1),
  ]);
  if (hidden.length === 0) return direct;
  const weights = graph.floats(hidden.flat(), hidden.length, FEATURES.length);
  const units = graph.op('Tanh', [
    graph.op('Gemm', [features, weights, graph.floats(hiddenBias, hidden.length)], { transB: 1 }),
  ]);
  return graph.op('Gemm', [units, graph.floats(output, hidden.length, 1), direct]);
}

/** Each stance is 0 or 1, so that an unrelated excerpt changes the probability by exactly nothing. */
function stancesOf(
  graph: Graph,
  excerpts: string,
  { width, embedding, hiddenBias, output, outputBias }: ReaderWeights,
): string {
  const vectors = graph.op('Gather', [graph.floats(embedding, embedding.length / width, width), excerpts]);
  const summed = graph.op('ReduceSum', [vectors, graph.integers(1)], { keepdims: 0 });
  const units = graph.op('Relu', [graph.op('Add', [summed, graph.floats(hiddenBias, width)])]);
  const chances = graph.op('Softmax', [
    graph.op('Gemm', [units, graph.floats(output, width, 3), graph.floats(outputBias, 3)]),
  ]);
  const asked = graph.op('Gather', [chances, graph.integers(0, 1)], { axis: 1 });
  const half = graph.floats([0.5], 1);
  const largestId = graph.op('ReduceMax', [graph.op('Cast', [excerpts], { to: TYPES.float })], { axes: [1] });
  const isAsked = graph.op('And', [
    graph.op('Greater', [asked, half]),
    graph.op('Greater', [largestId, half]),
  ]);
  return graph.op('Cast', [isAsked], { to: TYPES.float });
}

/** The shipped model: the habit network's logit, moved toward what the excerpts ask for and never away from it. */
export function exportModel(habit: Network, pulls: GuidePulls, reader: ReaderWeights): Uint8Array {
  const graph = new Graph();
  const features = graph.input('features', 'float', ['states', FEATURES.length]);
  const stances = stancesOf(graph, graph.input('excerpts', 'int32', ['excerpts', 'ids']), reader);
  const habitLogit = networkLogit(graph, features, habit);

  let logit = habitLogit;
  // Later ones overrule: a named word beats a general rule, and Hangul beats English.
  for (const reach of ['general', 'named'] as const) {
    const slots = graph.input(reach, 'int32', ['states', MAX_EXCERPTS]);
    const flags = graph.op('ReduceMax', [graph.op('Gather', [stances, slots])], { axes: [1], keepdims: 0 });
    for (const [column, asks] of (['English', 'Hangul'] as const).entries()) {
      const flag = graph.op('Gather', [flags, graph.integers(column)], { axis: 1 });
      const pulled = graph.op(asks === 'English' ? 'Max' : 'Min', [
        habitLogit,
        networkLogit(graph, features, pulls[`${reach}${asks}`]),
      ]);
      logit = graph.op('Where', [graph.op('Greater', [flag, graph.floats([0.5], 1)]), pulled, logit]);
    }
  }
  graph.output('probability', graph.op('Sigmoid', [logit]), ['states', 1]);
  graph.output('stances', stances, ['excerpts', 2]);
  return graph.encode('loanword-gate');
}
