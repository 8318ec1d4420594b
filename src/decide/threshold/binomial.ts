/** P(at most `events` in `trials`), summed in logarithms so that thousands of trials do not underflow. */
function binomialCdf(events: number, trials: number, rate: number): number {
  let logTerm = trials * Math.log1p(-rate);
  let total = Math.exp(logTerm);
  for (let count = 1; count <= events; count++) {
    logTerm += Math.log(((trials - count + 1) / count) * (rate / (1 - rate)));
    total += Math.exp(logTerm);
  }
  return total;
}

/** The exact (Clopper-Pearson) upper bound on a rate, wrong with probability `risk` at most. */
export function upperBound(events: number, trials: number, risk: number = 0.05): number {
  if (events >= trials) return 1;
  let low = events / trials;
  let high = 1;
  for (let step = 0; step < 50; step++) {
    const middle = (low + high) / 2;
    if (binomialCdf(events, trials, middle) > risk) low = middle;
    else high = middle;
  }
  return high;
}
