import { fireEvent, render, screen } from '@testing-library/react';
import { createRef, StrictMode } from 'react';
import { renderToString } from 'react-dom/server';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { standard52, standardCard } from '#core/cards/card';
import { PlayingCard } from './PlayingCard';

const seven = standardCard('hearts', '7', true);
const king = standardCard('spades', 'K', true);
const markup = (element) => render(element).container.innerHTML;

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

describe('a face', () => {
  it('has a name and a standard id, whatever id the game gave it', () => {
    render(<PlayingCard card={{ id: 'card-9', suit: 'hearts', rank: '7', faceUp: true }} />);
    render(<PlayingCard card={king} />);
    expect(screen.getByRole('img', { name: '7 of hearts' })).toHaveAttribute('data-card', '7H');
    expect(screen.getByRole('img', { name: 'king of spades' })).toHaveAttribute('data-card', 'KS');
  });

  it("takes the host's label, class, style, handlers and ref", () => {
    const ref = createRef();
    const onClick = vi.fn();
    render(
      <PlayingCard
        card={seven}
        label="Herz 7"
        className="mine"
        width={50}
        style={{ top: 3 }}
        onClick={onClick}
        ref={ref}
      />,
    );
    const card = screen.getByRole('img', { name: 'Herz 7' });
    fireEvent.click(card);
    expect(card).toHaveClass('kl-playing-card', 'mine');
    expect(card).toHaveStyle({ width: '50px', top: '3px' });
    expect(ref.current).toBe(card);
    expect(onClick).toHaveBeenCalledOnce();
  });

  it('is a few nodes, with no text and no ids, and differs from every other', () => {
    const drawings = new Set();
    for (const card of standard52()) {
      const { container } = render(<PlayingCard unstyled card={{ ...card, faceUp: true }} />);
      expect(container.querySelectorAll('.kl-paper *').length).toBeLessThanOrEqual(5);
      expect(container.querySelector('[id]')).toBeNull();
      expect(container.textContent).toBe('');
      drawings.add(container.querySelector('svg').innerHTML);
    }
    expect(drawings.size).toBe(52);
  });

  it('is compact under 76 px, also where CSS decides the width', () => {
    const isCompact = (width) =>
      markup(<PlayingCard unstyled card={king} width={width} />).includes('kl-court-half');
    expect([75, 76, '3em'].map(isCompact)).toEqual([true, false, false]);
    vi.stubGlobal(
      'ResizeObserver',
      class {
        observe() {}
        disconnect() {}
      },
    );
    vi.spyOn(HTMLElement.prototype, 'offsetWidth', 'get').mockReturnValue(48);
    expect(isCompact('3em')).toBe(true);
  });

  it("leaves a host's jsdom tests quiet", async () => {
    const error = vi.spyOn(console, 'error');
    const getContext = vi.spyOn(HTMLCanvasElement.prototype, 'getContext');
    render(<PlayingCard card={king} />, { wrapper: StrictMode });
    await vi.dynamicImportSettled();
    expect(error).not.toHaveBeenCalled();
    expect(getContext).not.toHaveBeenCalled();
  });

  it('reads a suit or rank as JSON may spell it, and draws any other by name', () => {
    const cards = [{ rank: 7, suit: 'Hearts' }, { rank: '7', suit: 'cups' }, undefined];
    render(
      cards.map((card, key) => <PlayingCard key={key} card={card && { ...seven, ...card }} />),
    );
    expect(screen.getAllByRole('img').map((card) => card.getAttribute('aria-label'))).toEqual([
      '7 of hearts',
      '7 of cups',
    ]);
  });
});

describe('a card of a game’s own', () => {
  const joker = { id: 'x', name: '<b>Joker', points: 50, faceUp: true };

  it.each([
    [joker, '<b>Joker'],
    [{ id: 'x', joker: true, faceUp: true }, 'Joker'],
    [{ id: 'x', suit: 'clubs', faceUp: true }, 'clubs'],
    [{ id: 'x', faceUp: true }, 'Face-up card'],
  ])('is drawn face up under its name (%j)', (card, name) => {
    render(<PlayingCard unstyled card={card} />);
    expect(screen.getByRole('img', { name })).toHaveTextContent(name);
    expect(document.querySelector('.kl-back-pattern, b')).toBeNull();
  });

  it('reaches a deck with its own fields, but never while it is hidden', () => {
    const deck = { render: vi.fn(() => null) };
    const knight = { id: 'y', suit: 'cups', rank: 'knight', faceUp: true };
    const given = (card, forceBack) => {
      deck.render.mockClear();
      renderToString(<PlayingCard {...{ card, deck, forceBack }} />);
      return deck.render.mock.calls.flat();
    };
    const cards = [joker, knight, { ...seven, id: 'z', wild: true }];
    expect(cards.flatMap((card) => given(card))).toEqual([joker, knight, { ...seven, wild: true }]);
    expect(cards.flatMap((card) => given(card, true))).toEqual([null, null, null]);
  });

  it('may be a picture, which falls back to its name', () => {
    const deck = { face: ({ points }) => `/${points}.png` };
    const { container } = render(<PlayingCard unstyled card={joker} deck={deck} />);
    expect(container.querySelector('img')).toHaveAttribute('src', '/50.png');
    fireEvent.error(container.querySelector('img'));
    expect(container).toHaveTextContent('Joker');
  });
});

describe('a back', () => {
  it('has the same markup whatever it hides and why', () => {
    const face = vi.fn();
    const backs = [
      <PlayingCard card={seven} forceBack />,
      <PlayingCard card={{ ...king, faceUp: false }} />,
      <PlayingCard card={{ id: 'hidden' }} />,
      <PlayingCard card={{ id: '7H', suit: 'hearts', rank: '7' }} />,
      <PlayingCard card={{ id: 'joker', name: 'Joker' }} />,
      <PlayingCard card={{ id: 'joker', name: 'Joker', faceUp: true }} forceBack />,
      <PlayingCard card={king} forceBack deck={{ face }} />,
    ].map(markup);
    expect(new Set(backs).size).toBe(1);
    expect(screen.getAllByRole('img', { name: 'Face-down card' })).toHaveLength(7);
    expect(document.querySelector('[data-card]')).toBeNull();
    expect(face).not.toHaveBeenCalled();
  });
});

describe("a host's deck", () => {
  const deck = { face: (card) => `/cards/${card.id}-${card.value}.png`, back: '/cards/back.png' };

  it('falls back to our face for the image that failed, and only for that', () => {
    const { container, rerender } = render(<PlayingCard card={seven} deck={deck} />);
    expect(container.querySelector('img')).toHaveAttribute('src', '/cards/7H-7.png');
    expect(container.querySelector('svg')).toBeNull();
    fireEvent.error(container.querySelector('img'));
    expect(container.querySelector('img')).toBeNull();
    expect(container.querySelector('.kl-rank')).not.toBeNull();
    rerender(<PlayingCard card={king} deck={deck} />);
    expect(container.querySelector('img')).toHaveAttribute('src', '/cards/KS-13.png');
  });

  it('falls back to our back', () => {
    const { container } = render(<PlayingCard card={seven} forceBack deck={deck} />);
    expect(container.querySelector('img')).toHaveAttribute('src', '/cards/back.png');
    fireEvent.error(container.querySelector('img'));
    expect(container.querySelector('.kl-back-pattern')).not.toBeNull();
  });

  it('may replace only the back and some ranks, which stay text', () => {
    const partial = { back: '/back.png', ranks: { K: '<b>' } };
    const shown = (card) => render(<PlayingCard unstyled card={card} deck={partial} />).container;
    expect(shown(king).querySelector('text')).toHaveTextContent('<b>');
    expect(shown(king).querySelector('.kl-rank, b')).toBeNull();
    expect(shown(seven).querySelector('.kl-rank')).not.toBeNull();
    expect(shown({ id: 'x' }).querySelector('img')).toHaveAttribute('src', '/back.png');
    expect(markup(<PlayingCard card={seven} deck={{}} />)).toBe(
      markup(<PlayingCard card={seven} />),
    );
  });

  const fail = () => {
    throw new Error('No such picture');
  };
  const Failing = fail;
  it.each([
    ['face throws', { face: fail }],
    ['render throws', { render: fail }],
    ['markup throws', { render: () => <Failing /> }],
    ['markup is no React node', { render: () => ({}) }],
    ['face is no function', { face: '/cards' }],
  ])('gives way to our face if its %s, until the deck changes', (_, faulty) => {
    vi.spyOn(console, 'error').mockImplementation(() => {});
    const { container, rerender } = render(<PlayingCard card={seven} deck={faulty} />);
    expect(container.querySelector('.kl-rank')).not.toBeNull();
    rerender(<PlayingCard card={seven} deck={deck} />);
    expect(container.querySelector('img')).toHaveAttribute('src', '/cards/7H-7.png');
  });

  it('renders markup, with null for the back', () => {
    const own = { render: (card) => <b>{card?.id ?? 'back'}</b> };
    expect(markup(<PlayingCard card={seven} deck={own} />)).toContain('<b>7H</b>');
    expect(markup(<PlayingCard card={seven} deck={own} forceBack />)).toContain('<b>back</b>');
  });
});

describe('styles', () => {
  it('come with a nonce, or not at all', () => {
    expect(renderToString(<PlayingCard card={seven} nonce="n1" />)).toContain('<style nonce="n1">');
    expect(renderToString(<PlayingCard card={seven} unstyled />)).not.toContain('<style');
  });

  it('reach a card that was missing at first', () => {
    const shadow = document.createElement('div').attachShadow({ mode: 'open' });
    shadow.adoptedStyleSheets = [];
    const container = shadow.appendChild(document.createElement('div'));
    const { rerender } = render(<PlayingCard card={undefined} />, { container });
    rerender(<PlayingCard card={seven} />);
    expect(shadow.adoptedStyleSheets).toHaveLength(1);
  });

  it("go from the server's copies to one sheet in the shadow root, until the last card leaves", () => {
    const error = vi.spyOn(console, 'error');
    const shadow = document.createElement('div').attachShadow({ mode: 'open' });
    const hostSheet = new CSSStyleSheet();
    shadow.adoptedStyleSheets = [hostSheet];
    const container = shadow.appendChild(document.createElement('div'));
    const hand = (cards) => (
      <StrictMode>
        {cards.map((card) => (
          <PlayingCard key={card.id} card={card} />
        ))}
      </StrictMode>
    );
    container.innerHTML = renderToString(hand([seven, king]));
    const { rerender } = render(hand([seven, king]), { container, hydrate: true });
    expect(error).not.toHaveBeenCalled();
    expect(shadow.querySelector('style')).toBeNull();
    expect(shadow.adoptedStyleSheets).toHaveLength(2);
    rerender(hand([king]));
    expect(shadow.adoptedStyleSheets).toHaveLength(2);
    rerender(hand([]));
    expect(shadow.adoptedStyleSheets).toEqual([hostSheet]);
  });
});
