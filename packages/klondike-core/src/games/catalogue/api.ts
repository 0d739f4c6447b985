// All that a game of the catalogue may import, under the names that hosts know. A host's
// `defineSolitaire` also checks a definition by playing it. A test does that for these, so that
// no page or server spends the time.
export { buildSolitaire as defineSolitaire } from '../../solitaire/buildSolitaire';
export type { PlainSolitaire } from '../../solitaire/game';
export { Rules } from '../../solitaire/rules';
