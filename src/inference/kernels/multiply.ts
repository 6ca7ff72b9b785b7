import { advance, locals, params, times, type MultiplyAdd } from './wat';

/** The right-hand matrix is kept as panels of this many columns, each stored row by row. */
export const PANEL_COLUMNS = 8;

/**
 * Ten sums, two vectors of the panel and one of the left-hand matrix fit in x86's sixteen registers,
 * and keep two multipliers busy through a latency of four cycles.
 */
const TILE_ROWS = 5;

/** Each panel reads the whole block again, so a block should stay in the core's own cache. */
const BLOCK_BYTES = 320 * 1024;

export const rowsPerBlock = (rowBytes: number): number =>
  TILE_ROWS * Math.max(1, Math.floor(BLOCK_BYTES / rowBytes / TILE_ROWS));

const PARAMETERS = 'left leftStride panel depthBytes bias out outStride';
const ARGUMENTS = PARAMETERS.replace(/\w+/g, '@$&');

/** `out` = `left` × `panel` + `bias`, for `rows` rows and one panel. */
export const multiplyKernel = (madd: MultiplyAdd): string => `
  ${times(TILE_ROWS, (index) => tile(index + 1, madd))}

  (func (export "multiply") ${params('i32', `rows ${PARAMETERS}`)}
    (block (loop
      (br_if 1 (i32.lt_u @rows (i32.const ${TILE_ROWS})))
      (call $tile${TILE_ROWS} ${ARGUMENTS})
      ${advance('left', `(i32.mul @leftStride (i32.const ${TILE_ROWS}))`)}
      ${advance('out', `(i32.mul @outStride (i32.const ${TILE_ROWS}))`)}
      ${advance('rows', -TILE_ROWS)}
      (br 0)))
    ${times(
      TILE_ROWS - 1,
      (index) =>
        `(if (i32.eq @rows (i32.const ${index + 1})) (then (call $tile${index + 1} ${ARGUMENTS})))`,
    )})`;

function tile(rows: number, madd: MultiplyAdd): string {
  const eachRow = (line: (row: number) => string): string => times(rows, line);
  return `
  (func $tile${rows} ${params('i32', PARAMETERS)}
    ${locals('i32', `end ${eachRow((row) => `row${row}`)}`)}
    ${locals('v128', `factor low high ${eachRow((row) => `low${row} high${row}`)}`)}
    ${eachRow(
      (row) => `
      (local.set $row${row} (i32.add @left (i32.mul @leftStride (i32.const ${row}))))
      (local.set $low${row} (v128.load @bias))
      (local.set $high${row} (v128.load offset=16 @bias))`,
    )}
    (local.set $end (i32.add @left @depthBytes))
    (loop
      (local.set $low (v128.load @panel))
      (local.set $high (v128.load offset=16 @panel))
      ${eachRow(
        (row) => `
        (local.set $factor (v128.load32_splat @row${row}))
        (local.set $low${row} ${madd('@factor', '@low', `@low${row}`)})
        (local.set $high${row} ${madd('@factor', '@high', `@high${row}`)})`,
      )}
      ${advance('panel', 32)}
      ${eachRow((row) => advance(`row${row}`, 4))}
      (br_if 0 (i32.lt_u @row0 @end)))
    ${eachRow(
      (row) => `
      (v128.store @out @low${row})
      (v128.store offset=16 @out @high${row})
      ${advance('out', '@outStride')}`,
    )})`;
}

export interface StridedMatrix {
  data: Float32Array;
  /** Indexes into `data`: where it starts, and the steps to the next row and the next column. */
  start: number;
  rowStep: number;
  columnStep: number;
  rows: number;
  columns: number;
}

export const inWholePanels = (columns: number): number =>
  Math.ceil(columns / PANEL_COLUMNS) * PANEL_COLUMNS;

/** Writes a matrix as panels from index `at`, and fills the last panel up with zeros. */
export function packPanels(matrix: StridedMatrix, target: Float32Array, at: number): void {
  const { data, start, rowStep, columnStep, rows, columns } = matrix;
  for (let first = 0; first < columns; first += PANEL_COLUMNS) {
    const count = Math.min(PANEL_COLUMNS, columns - first);
    for (let row = 0; row < rows; row++) {
      const from = start + row * rowStep + first * columnStep;
      for (let column = 0; column < PANEL_COLUMNS; column++) {
        target[at++] = column < count ? data[from + column * columnStep]! : 0;
      }
    }
  }
}
