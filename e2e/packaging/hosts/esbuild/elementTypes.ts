import 'klondike-react/element';
import { createMemoryAdapter } from 'klondike-react/element/helpers';

const game = document.createElement('solitaire-game');
game.persistence = createMemoryAdapter();

// @ts-expect-error Were the types to fall back to `any`, this would pass.
game.draw = 2;
