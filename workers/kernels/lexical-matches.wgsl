// One invocation counts one pair, and must agree exactly with src/scoring/lexical/count-matches.ts.
// It scans where the CPU path indexes: a table by word for every invocation would not fit.

override WORKGROUP_SIZE: u32;
// A scan takes quadratic time, so the host counts any pair with a longer side.
override MAX_SIDE_TOKENS: u32;

// The fields of a Batch. `tokens` begins at the first pair, which is at `bounds[0]` in the batch.
@group(0) @binding(0) var<storage, read> tokens: array<u32>;
@group(0) @binding(1) var<storage, read> bounds: array<u32>;
@group(0) @binding(2) var<storage, read> lowerCase: array<u32>;
@group(0) @binding(3) var<storage, read> stems: array<u32>;
@group(0) @binding(4) var<storage, read> synonymBounds: array<u32>;
@group(0) @binding(5) var<storage, read> synonyms: array<u32>;
// Scratch space by token: the position of the token that it is matched with.
@group(0) @binding(6) var<storage, read_write> partners: array<u32>;
// By pair: clipped unigrams, clipped bigrams, METEOR matches, chunks.
@group(0) @binding(7) var<storage, read_write> counts: array<vec4u>;

const FREE = 0xffffffffu;

const EXACT = 0u;
const STEM = 1u;
const SYNONYM = 2u;

// The candidate runs from `start` to `middle`, and the reference from there to `end`.
struct Pair {
  start: u32,
  middle: u32,
  end: u32,
}

fn freeAll(pair: Pair) {
  for (var at = pair.start; at < pair.end; at++) {
    partners[at] = FREE;
  }
}

// For n of 1 or 2. Letting each reference n-gram be taken once is what clips the count.
fn clippedNgrams(pair: Pair, n: u32) -> u32 {
  freeAll(pair);
  var matched = 0u;
  for (var candidate = pair.start; candidate + n <= pair.middle; candidate++) {
    let first = tokens[candidate];
    let last = tokens[candidate + n - 1];
    for (var reference = pair.middle; reference + n <= pair.end; reference++) {
      if (tokens[reference] == first && tokens[reference + n - 1] == last
          && partners[reference] == FREE) {
        partners[reference] = candidate;
        matched++;
        break;
      }
    }
  }
  return matched;
}

fn keyAt(position: u32, stage: u32) -> u32 {
  if (stage == EXACT) {
    return lowerCase[tokens[position]];
  }
  return stems[tokens[position]];
}

// The last free reference token that has this key, unless the one already found is later.
fn laterFit(pair: Pair, stage: u32, key: u32, found: u32) -> u32 {
  let earliest = select(found + 1, pair.middle, found == FREE);
  for (var after = pair.end; after > earliest; after--) {
    if (partners[after - 1] == FREE && keyAt(after - 1, stage) == key) {
      return after - 1;
    }
  }
  return found;
}

fn alignStage(pair: Pair, stage: u32) {
  for (var after = pair.middle; after > pair.start; after--) {
    let candidate = after - 1;
    if (partners[candidate] != FREE) {
      continue;
    }
    let key = keyAt(candidate, stage);
    var reference = FREE;
    if (stage == SYNONYM) {
      for (var at = synonymBounds[key]; at < synonymBounds[key + 1]; at++) {
        reference = laterFit(pair, stage, synonyms[at], reference);
      }
    } else {
      reference = laterFit(pair, stage, key, reference);
    }
    if (reference != FREE) {
      partners[candidate] = reference;
      partners[reference] = candidate;
    }
  }
}

fn matchesAndChunks(pair: Pair) -> vec2u {
  freeAll(pair);
  for (var stage = EXACT; stage <= SYNONYM; stage++) {
    alignStage(pair, stage);
  }
  var found = vec2u();
  var previous = FREE;
  for (var candidate = pair.start; candidate < pair.middle; candidate++) {
    let reference = partners[candidate];
    if (reference != FREE) {
      found += vec2u(1, u32(previous != reference - 1));
    }
    previous = reference;
  }
  return found;
}

@compute @workgroup_size(WORKGROUP_SIZE)
fn countMatches(@builtin(global_invocation_id) id: vec3u) {
  if (id.x >= arrayLength(&counts)) {
    return;
  }
  let at = vec3u(bounds[2 * id.x], bounds[2 * id.x + 1], bounds[2 * id.x + 2]) - bounds[0];
  let pair = Pair(at.x, at.y, at.z);
  if (max(pair.middle - pair.start, pair.end - pair.middle) > MAX_SIDE_TOKENS) {
    return;
  }
  let clipped = vec2u(clippedNgrams(pair, 1), clippedNgrams(pair, 2));
  counts[id.x] = vec4u(clipped, matchesAndChunks(pair));
}
