import type { Preview } from '@storybook/react-vite';
import { declaredControls } from './declaredControls';
import { documentedDefaults } from './documentedDefaults';

const preview: Preview = {
  tags: ['autodocs'],
  argTypesEnhancers: [declaredControls, documentedDefaults],
  parameters: {
    // Any axe violation fails the story's test.
    a11y: { test: 'error' },
    controls: { expanded: true },
    options: {
      storySort: {
        order: [
          'Introduction',
          'Klondike',
          'Spider',
          'FreeCell',
          'Pyramid',
          'TriPeaks',
          'Convergence',
          'More games',
          'Your own solitaire',
          'Screens',
          'Recipes',
        ],
      },
    },
  },
};

export default preview;
