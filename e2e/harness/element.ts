export {};

/**
 * The plain host of main.tsx, with the built custom element in place of the component. It takes the
 * same `game`, `options`, `props`, `css` and `locale`, and has the same `store` and `events`.
 */
const query = new URLSearchParams(location.search);
const events: { type: string; detail: unknown }[] = [];
const element = document.createElement('solitaire-game');
const game = query.get('game') ?? undefined;
Object.assign(
  element,
  { game, lang: query.get('locale') ?? 'en' },
  JSON.parse(query.get('options') ?? '{}'),
  JSON.parse(query.get('props') ?? '{}'),
);
Object.assign(window, { events });
Object.defineProperty(window, 'store', { get: () => element.store });

const dispatch = element.dispatchEvent.bind(element);
element.dispatchEvent = (event: CustomEvent) => {
  const type = event.type.replace('solitaire-', '');
  if (event.detail?.type) events.push({ type: 'event', detail: event.detail });
  if (/win|error|exit/.test(type)) events.push({ type, detail: event.detail ?? undefined });
  return dispatch(event);
};
// As the component's host has an `onError`, and so hears nothing from the console.
element.addEventListener('solitaire-error', (event) => event.preventDefault());

const sheet = new CSSStyleSheet();
sheet.replaceSync(query.get('css') ?? '');
document.adoptedStyleSheets = [sheet];

document.querySelector('#host')!.append(element);
const script = '/element/element.js';
await import(/* @vite-ignore */ script);
