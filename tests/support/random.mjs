/** A small seeded generator (xorshift), so that a failing run can be repeated. */
export function seededRandom(seed) {
  let state = seed;
  const below = (bound) => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) % bound;
  };
  return { below, pick: (choices) => choices[below(choices.length)] };
}
