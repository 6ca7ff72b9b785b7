// The kernels that go along a row. Each size is a multiple of four floats.
import { eachVector, load, locals, params, splat, store, type MultiplyAdd } from './wat';

/** Beyond this, e to the power is too small or large to change a float beside 1. */
const EXP_LIMIT = 60;

/** Highest power first, by Horner's rule. */
const polynomial = (madd: MultiplyAdd, x: string, coefficients: number[]): string =>
  coefficients.map(splat).reduce((sum, coefficient) => madd(sum, x, coefficient));

/**
 * Replaces the local `x` by e^x = 2^n × e^r, where r is small enough for eight terms of Taylor's
 * series. ln 2 is taken off in two parts, of which the first is exact.
 */
const exponentiate = (madd: MultiplyAdd): string => `
  (local.set $x (f32x4.pmin (f32x4.pmax @x ${splat(-EXP_LIMIT)}) ${splat(EXP_LIMIT)}))
  (local.set $n (f32x4.nearest (f32x4.mul @x ${splat(Math.LOG2E)})))
  (local.set $x ${madd('@n', splat(0.693359375 - Math.LN2), madd('@n', splat(-0.693359375), '@x'))})
  (local.set $x (f32x4.mul
    ${polynomial(
      madd,
      '@x',
      [5040, 720, 120, 24, 6, 2, 1, 1].map((factorial) => 1 / factorial),
    )}
    ;; After this addition, the float's last bits are those of the exponent of 2^n.
    (i32x4.shl (f32x4.add @n ${splat(2 ** 23 + 127)}) (i32.const 23))))`;

/** Formula 7.1.26 of Abramowitz and Stegun gives erfc within 1.5e-7. */
const ERFC = {
  scale: 0.3275911,
  coefficients: [1.061405429, -1.453152027, 1.421413741, -0.284496736, 0.254829592, 0],
};

/** Combines a vector's lanes, and gives the result in all four. */
const acrossLanes = (operation: string, vector: string): string => {
  const lane = (index: number): string => `(f32x4.extract_lane ${index} ${vector})`;
  const pair = (a: string, b: string): string => `(f32.${operation} ${a} ${b})`;
  return `(f32x4.splat ${pair(pair(lane(0), lane(1)), pair(lane(2), lane(3)))})`;
};

export const rowKernels = (madd: MultiplyAdd): string => `
  (func (export "add") ${params('i32', 'a b out size')} (local $at i32)
    ${eachVector('@size', store('out', `(f32x4.add ${load('a')} ${load('b')})`))})

  ;; x Φ(x) = max(x, 0) - |x| erfc(|x| / √2) / 2
  (func (export "gelu") ${params('i32', 'row size')} (local $at i32) ${locals('v128', 'value x n t')}
    ${eachVector(
      '@size',
      `(local.set $value ${load('row')})
      (local.set $t (f32x4.div ${splat(1)}
        ${madd('(f32x4.abs @value)', splat(ERFC.scale * Math.SQRT1_2), splat(1))}))
      (local.set $x (f32x4.mul (f32x4.mul @value @value) ${splat(-0.5)}))
      ${exponentiate(madd)}
      (local.set $x (f32x4.mul @x ${polynomial(madd, '@t', ERFC.coefficients)}))
      (local.set $t (f32x4.mul (f32x4.abs @value) ${splat(-0.5)}))
      ${store('row', madd('@t', '@x', `(f32x4.pmax @value ${splat(0)})`))}`,
    )})

  (func (export "quickGelu") ${params('i32', 'row size')} (local $at i32) ${locals('v128', 'x n')}
    ${eachVector(
      '@size',
      `(local.set $x (f32x4.mul ${load('row')} ${splat(-1.702)}))
      ${exponentiate(madd)}
      ${store('row', `(f32x4.div ${load('row')} (f32x4.add @x ${splat(1)}))`)}`,
    )})

  (func (export "softmax") ${params('i32', 'row size')} (param $scale f32)
    (local $at i32) ${locals('v128', 'top sum x n')}
    (local.set $top (v128.load @row))
    ${eachVector('@size', `(local.set $top (f32x4.pmax @top ${load('row')}))`)}
    (local.set $top ${acrossLanes('max', '@top')})
    ${eachVector(
      '@size',
      `(local.set $x (f32x4.mul (f32x4.sub ${load('row')} @top) (f32x4.splat @scale)))
      ${exponentiate(madd)}
      (local.set $sum (f32x4.add @sum @x))
      ${store('row', '@x')}`,
    )}
    (local.set $sum ${acrossLanes('add', '@sum')})
    ${eachVector('@size', store('row', `(f32x4.div ${load('row')} @sum)`))})

  (func (export "norm") ${params('i32', 'row scale bias out size')} (param $epsilon f32)
    (local $at i32) ${locals('v128', 'count mean spread x')}
    (local.set $count (f32x4.splat (f32.convert_i32_u (i32.shr_u @size (i32.const 2)))))
    ${eachVector('@size', `(local.set $mean (f32x4.add @mean ${load('row')}))`)}
    (local.set $mean (f32x4.div ${acrossLanes('add', '@mean')} @count))
    ${eachVector(
      '@size',
      `(local.set $x (f32x4.sub ${load('row')} @mean))
      (local.set $spread ${madd('@x', '@x', '@spread')})`,
    )}
    (local.set $spread (f32x4.div ${acrossLanes('add', '@spread')} @count))
    (local.set $spread (f32x4.sqrt (f32x4.add @spread (f32x4.splat @epsilon))))
    ${eachVector(
      '@size',
      `(local.set $x (f32x4.div (f32x4.sub ${load('row')} @mean) @spread))
      ${store('out', madd('@x', load('scale'), load('bias')))}`,
    )})`;
