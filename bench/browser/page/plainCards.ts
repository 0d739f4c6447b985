/** The yardstick: 52 blank cards, moved by CSS transitions with the table's timing. */
export function dealPlainCards(parent: HTMLElement): () => void {
  parent.style.background = '#1d7a4c';
  const cards = Array.from({ length: 52 }, () => parent.appendChild(document.createElement('div')));
  const spread = (): void =>
    cards.forEach((card, index) => {
      card.className = 'plain';
      card.style.transitionDelay = `${index * 12}ms`;
      card.style.translate = `${1 + (index % 7) * 11.5}vw ${28 + Math.floor(index / 7) * 4}vh`;
    });
  spread();
  parent.onclick = ({ x, y }): void => {
    Object.assign(cards.at(-1)?.style ?? {}, { transitionDelay: '0s', translate: `${x}px ${y}px` });
  };
  return () => {
    for (const card of cards)
      Object.assign(card.style, { transitionDelay: '0s', translate: '1vw 2vh' });
    setTimeout(spread, 280);
  };
}
