/** The Kaiser window's shape for a stop band 80 dB down. */
const BETA = 7.86;

/** sin(πx) / πx by its series, since engines may round Math.sin differently. */
function sinc(x: number): number {
  if (x === 0) return 1;
  const angle = Math.PI * (x - 2 * Math.round(x / 2));
  let sine = 0;
  for (let power = 1, term = angle; power < 24; power += 2) {
    sine += term;
    term *= -angle * angle / ((power + 1) * (power + 2));
  }
  return sine / (Math.PI * x);
}

/** The modified Bessel function I₀. */
function bessel(x: number): number {
  let sum = 0;
  for (let k = 1, term = 1; k < 24; k++) {
    sum += term;
    term *= x * x / (4 * k * k);
  }
  return sum;
}

/**
 * Windowed-sinc kernels that keep what is below `pass` and remove what is above `stop`, both in
 * cycles per sample. Kernel k, of `steps` + 1, reads the signal k / `steps` of a sample later.
 */
export function lowPassKernels(pass: number, stop: number, steps: number): Float64Array[] {
  const half = Math.ceil(2.6 / (stop - pass));
  return Array.from({ length: steps + 1 }, (_, step) => {
    const kernel = new Float64Array(2 * half).map((_, tap) => {
      const offset = tap - half + 1 - step / steps;
      const window = bessel(BETA * Math.sqrt(1 - offset * offset / (half * half)));
      return window * sinc((pass + stop) * offset);
    });
    const gain = kernel.reduce((sum, weight) => sum + weight);
    return kernel.map((weight) => weight / gain);
  });
}
