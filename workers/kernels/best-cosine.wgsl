// Each invocation finds one unit vector's highest cosine with a run of others. Neighbouring
// invocations mostly walk the same run, so they share its reads.

// Positions and lengths count in fours of numbers.
struct Search {
  query: u32,
  firstTarget: u32,
  targetCount: u32,
  vectorLength: u32,
}

@group(0) @binding(0) var<storage, read> vectors: array<vec4f>;
@group(0) @binding(1) var<storage, read> searches: array<Search>;
@group(0) @binding(2) var<storage, read_write> best: array<f32>;

@compute @workgroup_size(64)
fn main(@builtin(global_invocation_id) id: vec3u) {
  if (id.x >= arrayLength(&searches)) {
    return;
  }
  let search = searches[id.x];
  var highest = -2.0;
  for (var index = 0u; index < search.targetCount; index++) {
    let start = search.firstTarget + index * search.vectorLength;
    var sums = vec4f();
    for (var at = 0u; at < search.vectorLength; at++) {
      sums += vectors[search.query + at] * vectors[start + at];
    }
    highest = max(highest, sums.x + sums.y + sums.z + sums.w);
  }
  best[id.x] = highest;
}
