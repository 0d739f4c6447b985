import { render } from '@testing-library/react';
import { StrictMode } from 'react';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { standardCard } from '#core/cards/card';
import { WinCascade } from './WinCascade';

const launches = ['K', '5', 'A'].map((rank) => ({
  card: standardCard('hearts', rank, true),
  x: 400,
  y: 20,
}));

let system;
let width;
let onDone;
/** What is on the cascade's canvas: the place of each card drawn since it was last cleared. */
let drawn;

/** jsdom paints nothing, so its canvas is replaced by one that keeps count. */
function fakeContext() {
  const watched = this.isConnected && {
    drawImage: (_, x, y) => drawn.push({ x, y }),
    clearRect: () => (drawn = []),
  };
  return new Proxy({ ...watched }, { get: (own, name) => own[name] ?? (() => {}) });
}

beforeEach(() => {
  drawn = [];
  width = 800;
  onDone = vi.fn();
  system = Object.assign(new EventTarget(), { matches: false });
  vi.useFakeTimers();
  vi.stubGlobal('matchMedia', () => system);
  vi.stubGlobal(
    'Path2D',
    class {
      roundRect() {}
    },
  );
  vi.spyOn(Math, 'random').mockReturnValue(0.5);
  vi.spyOn(HTMLCanvasElement.prototype, 'getContext').mockImplementation(fakeContext);
  vi.spyOn(Element.prototype, 'clientWidth', 'get').mockImplementation(() => width);
  vi.spyOn(Element.prototype, 'clientHeight', 'get').mockReturnValue(600);
});

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
  vi.doUnmock('./playCascade');
});

async function play(props, ms) {
  const view = render(<WinCascade onDone={onDone} {...props} />, { wrapper: StrictMode });
  await vi.dynamicImportSettled();
  await vi.advanceTimersByTimeAsync(ms);
  return view;
}

it('launches 52 cards in order, ends once and leaves no frame waiting', async () => {
  const onLaunch = vi.fn();
  await play({ onLaunch }, 10_000);
  expect(onDone).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(2000);
  expect(onLaunch.mock.calls.flat()).toEqual([...Array(52).keys()]);
  expect(onDone).toHaveBeenCalledOnce();
  expect(drawn).toEqual([]);
  expect(vi.getTimerCount()).toBe(0);
});

it('leaves a trail from where the card lay', async () => {
  await play({ launches, trails: true }, 5000);
  expect(onDone).toHaveBeenCalledOnce();
  expect(drawn[0]).toEqual({ x: 400, y: 20 });
  expect(drawn.length).toBeGreaterThan(200);
});

it('carries on through new props and a resize', async () => {
  const onLaunch = vi.fn();
  const { rerender, container } = await play({ launches }, 100);
  rerender(<WinCascade launches={[...launches]} onLaunch={onLaunch} onDone={onDone} />);
  width = 500;
  await vi.advanceTimersByTimeAsync(5000);
  expect(container.querySelector('canvas').width).toBe(500);
  expect(onLaunch.mock.calls.flat()).toEqual([1, 2]);
  expect(onDone).toHaveBeenCalledOnce();
});

it('holds its canvas to the pixels of a 4K screen, also when the parent grows', async () => {
  vi.stubGlobal('devicePixelRatio', 2);
  const canvas = (await play({ launches }, 100)).container.querySelector('canvas');
  expect([canvas.width, canvas.height]).toEqual([1600, 1200]);
  width = 7680;
  vi.spyOn(Element.prototype, 'clientHeight', 'get').mockReturnValue(4320);
  await vi.advanceTimersByTimeAsync(50);
  expect([canvas.width, canvas.height]).toEqual([3840, 2160]);
});

it('stops without a word when unmounted', async () => {
  const { unmount } = await play({}, 2000);
  expect(drawn).not.toEqual([]);
  unmount();
  expect(vi.getTimerCount()).toBe(0);
  await vi.advanceTimersByTimeAsync(20_000);
  expect(onDone).not.toHaveBeenCalled();
});

it.each([
  ['the prop asks for reduced motion', () => ({ reducedMotion: true })],
  ['the system does', () => void (system.matches = true)],
  ['it has no size', () => void (width = 0)],
  ['it has no cards', () => ({ launches: [] })],
  ['there is no canvas, as in jsdom', () => void vi.stubGlobal('Path2D', undefined)],
])('ends at once when %s', async (_, arrange) => {
  await play(arrange(), 20);
  expect(onDone).toHaveBeenCalledOnce();
  expect(drawn).toEqual([]);
});

it.each([
  ['prop', (view) => view.rerender(<WinCascade reducedMotion onDone={onDone} />)],
  ['system', () => system.dispatchEvent(new Event('change'))],
])('clears and ends when the %s reduces motion midway', async (_, reduce) => {
  const view = await play({ trails: true }, 2000);
  expect(drawn).not.toEqual([]);
  reduce(view);
  await vi.advanceTimersByTimeAsync(0);
  expect(drawn).toEqual([]);
  expect(onDone).toHaveBeenCalledOnce();
  expect(vi.getTimerCount()).toBe(0);
});

it("reports a fault in the host's handler, and ends", async () => {
  const error = vi.spyOn(console, 'error').mockImplementation(() => {});
  const fault = new Error('no such card');
  await play(
    {
      onLaunch: () => {
        throw fault;
      },
    },
    100,
  );
  expect(error).toHaveBeenCalledWith(fault);
  expect(onDone).toHaveBeenCalledOnce();
});

it('ends when its code fails to load', async () => {
  vi.doMock('./playCascade', () => Promise.reject(new Error('offline')));
  // The earlier tests have loaded it, and only a new copy of the module asks again.
  vi.resetModules();
  const { WinCascade: NeverLoaded } = await import('./WinCascade');
  render(<NeverLoaded onDone={onDone} />);
  await vi.dynamicImportSettled();
  expect(onDone).toHaveBeenCalledOnce();
});

it('ends when its code is too slow to load, and stays ended', async () => {
  render(<WinCascade onDone={onDone} />);
  vi.advanceTimersByTime(5000);
  expect(onDone).toHaveBeenCalledOnce();
  await vi.dynamicImportSettled();
  await vi.advanceTimersByTimeAsync(1000);
  expect(drawn).toEqual([]);
});
