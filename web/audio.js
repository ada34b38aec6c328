// Plays the samples that the program makes.

/** @type {AudioContext | undefined} */
let context;
/** @type {AudioBuffer | undefined} */
let latest;

// Safari starts sound only during a gesture, and a touch counts when it ends.
for (const type of ["keydown", "pointerup", "touchend"]) {
  addEventListener(type, () => {
    if (context && context.state !== "running") context.resume().catch(() => {});
  });
}

/** @type {(samples: Float32Array, sampleRate: number) => Promise<void>} */
export async function play(samples, sampleRate) {
  context ??= new AudioContext();
  const buffer = context.createBuffer(1, samples.length, sampleRate);
  buffer.getChannelData(0).set(samples);
  latest = buffer;
  if (context.state !== "running") {
    await context.resume();
    // Sounds that piled up while the browser said no must not all play at once.
    if (buffer !== latest) return;
  }
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(context.destination);
  source.start();
}
