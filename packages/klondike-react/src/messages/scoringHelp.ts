export const scoringHelp = (scoring: 'standard' | 'vegas'): string =>
  scoring === 'vegas'
    ? 'A deal costs 52, and each card home pays 5. Your balance runs from game to game.'
    : 'A card home earns 10. A card uncovered, or played from the waste to a pile, earns 5. Taking one back or turning the waste over can cost points.';
