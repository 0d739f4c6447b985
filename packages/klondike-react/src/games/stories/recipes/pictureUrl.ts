const SUITS: Record<string, { sign: string; colour: string }> = {
  S: { sign: '♠', colour: '#1f2a44' },
  H: { sign: '♥', colour: '#c2372e' },
  D: { sign: '♦', colour: '#c2372e' },
  C: { sign: '♣', colour: '#1f2a44' },
};

const BACK = `<path d="M0 0h100v140H0z" fill="#f6efdf"/>
  <rect x="5" y="5" width="90" height="130" rx="4" fill="#2f6f6a"/>
  <g fill="none" stroke="#f6efdf" stroke-width="2">
    <circle cx="50" cy="70" r="12"/><circle cx="50" cy="70" r="22"/><circle cx="50" cy="70" r="32"/>
  </g>`;

/** Stands in for a folder of pictures, so that the story needs no files. */
export function pictureUrl(name: string): string {
  const suit = SUITS[name.slice(-1)];
  const drawing = suit
    ? `<path d="M0 0h100v140H0z" fill="#f6efdf"/>
      <rect x="2" y="2" width="96" height="136" rx="5" fill="${suit.colour}"/>
      <g fill="#f6efdf" font-family="Georgia, serif" font-size="24" font-weight="bold">
        <text x="8" y="24">${name.slice(0, -1)}</text>
        <text x="92" y="24" text-anchor="end">${suit.sign}</text>
        <text x="50" y="108" text-anchor="middle" font-size="76">${suit.sign}</text>
      </g>`
    : BACK;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 140">${drawing}</svg>`;
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}
