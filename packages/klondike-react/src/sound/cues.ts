import type { SolitaireGame } from '#core/solitaire/game';
import type { SolitaireEvent } from '../store/hooks';

export type Cue = 'deal' | 'move' | 'home' | 'refusal' | 'win';

export function cueFor(event: SolitaireEvent, game: SolitaireGame): Cue | undefined {
  const { type } = event;
  if (type === 'deal' || type === 'refusal' || type === 'win') return type;
  if (type === 'undo' || type === 'redo' || type === 'rewind') return 'move';
  if (type !== 'move') return undefined;
  const { effects } = event;
  if (effects.some((effect) => effect.type === 'dealt')) return 'deal';
  const { roleOf } = game.table;
  // TriPeaks has no foundation, and its cards leave for the waste.
  const isHome = effects.some(
    (effect) =>
      'to' in effect &&
      (roleOf(effect.to) === 'foundation' ||
        (roleOf(effect.to) === 'waste' && roleOf(effect.from) === 'single')),
  );
  return isHome ? 'home' : 'move';
}

/** One short sound: a note at `pitch` hertz, or the brush of a card, centred on that pitch. */
interface Voice {
  kind: 'note' | 'brush';
  pitch: number;
  /** Seconds from the start of the cue. */
  delay: number;
  seconds: number;
  volume: number;
}

const note = (pitch: number, delay: number, seconds: number, volume = 0.07): Voice => ({
  kind: 'note',
  pitch,
  delay,
  seconds,
  volume,
});

const brush = (pitch: number, delay = 0): Voice => ({
  kind: 'brush',
  pitch,
  delay,
  seconds: 0.07,
  volume: 0.2,
});

const CUES: Record<Cue, () => Voice[]> = {
  deal: () => Array.from({ length: 8 }, (_, card) => brush(1700 + card * 90, card * 0.06)),
  move: () => [brush(1500), note(180, 0, 0.05, 0.05)],
  home: () => [brush(1900), note(784, 0.01, 0.2), note(1175, 0.06, 0.24, 0.035)],
  refusal: () => [note(196, 0, 0.1, 0.09), note(165, 0.09, 0.14, 0.09)],
  win: () => [523, 659, 784, 1047].map((pitch, step) => note(pitch, 0.1 + step * 0.11, 0.55)),
};

function noteSource(
  context: BaseAudioContext,
  { pitch }: Voice,
  output: AudioNode,
): AudioScheduledSourceNode {
  const source = new OscillatorNode(context, { type: 'triangle', frequency: pitch });
  source.connect(output);
  return source;
}

function brushSource(
  context: BaseAudioContext,
  { pitch, seconds }: Voice,
  output: AudioNode,
): AudioScheduledSourceNode {
  const { sampleRate } = context;
  const buffer = new AudioBuffer({ sampleRate, length: Math.ceil(sampleRate * seconds) });
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1),
    0,
  );
  const source = new AudioBufferSourceNode(context, { buffer });
  source
    .connect(new BiquadFilterNode(context, { type: 'bandpass', frequency: pitch }))
    .connect(output);
  return source;
}

/** Makes the sound afresh, so that there is no file to fetch. */
export function playCue(context: BaseAudioContext, cue: Cue): void {
  for (const voice of CUES[cue]()) {
    const start = context.currentTime + voice.delay;
    const end = start + voice.seconds;
    const envelope = new GainNode(context, { gain: 0 });
    // A sound that starts or stops at full volume clicks.
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(voice.volume, start + 0.006)
      .exponentialRampToValueAtTime(0.0001, end);
    envelope.connect(context.destination);
    const source = (voice.kind === 'note' ? noteSource : brushSource)(context, voice, envelope);
    source.start(start);
    source.stop(end);
  }
}
