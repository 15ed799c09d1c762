/** The amplitude of one frequency, through a Blackman-Harris window, whose leakage is 92 dB down. */
export function amplitudeAt(samples, sampleRate, hertz) {
  return spectrumOf(samples, sampleRate)(hertz);
}

/** `amplitudeAt` for many frequencies of the same samples. */
export function spectrumOf(samples, sampleRate) {
  const windowed = Float64Array.from(samples, (sample, index) => {
    const turn = 2 * Math.PI * index / samples.length;
    return sample * (0.35875 - 0.48829 * Math.cos(turn) + 0.14128 * Math.cos(2 * turn) -
      0.01168 * Math.cos(3 * turn));
  });
  return (hertz) => {
    // Goertzel's recurrence.
    const factor = 2 * Math.cos(2 * Math.PI * hertz / sampleRate);
    let last = 0, before = 0;
    for (let index = 0; index < windowed.length; index++) {
      const next = windowed[index] + factor * last - before;
      before = last;
      last = next;
    }
    const power = Math.max(0, last * last + before * before - factor * last * before);
    return 2 * Math.sqrt(power) / (0.35875 * samples.length);
  };
}

/** The strongest frequency from 60 Hz to 5 kHz, to the nearest hertz. */
export function pitchOf(samples, sampleRate) {
  const amplitude = spectrumOf(samples, sampleRate);
  const amplitudes = Array.from({ length: 5000 }, (_, hertz) => hertz < 60 ? 0 : amplitude(hertz));
  return amplitudes.indexOf(Math.max(...amplitudes));
}

export const decibels = (ratio) => 20 * Math.log10(ratio);
