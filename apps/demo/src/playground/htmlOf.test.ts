import { expect, it } from 'vitest';
import { FIRST_CHOICES, CHROME_PARTS, type Choices } from './choices';
import { embedOf } from './embed';
import { htmlOf } from './htmlOf';

const PAGE = 'https://cards.example/play/?game=playground#top';
const LOADER = `<script
  type="module"
  src="https://cards.example/play/element/element.js"
></script>
`;

const html = (choices: Partial<Choices>, page = PAGE) =>
  htmlOf(embedOf({ ...FIRST_CHOICES, given: {}, ...choices }), new URL(page));
const parse = (text: string) => new DOMParser().parseFromString(text, 'text/html').body;

it('writes only the element and its script when nothing is chosen', () => {
  expect(html({})).toBe(`<solitaire-game></solitaire-game>\n${LOADER}`);
});

it.each([
  ['Spider', 'spider'],
  ['FreeCell', 'freeCell'],
  ['Pyramid', 'pyramid'],
  ['TriPeaks', 'triPeaks'],
  ['Convergence', 'convergence'],
] as const)('names %s', (component, game) => {
  expect(html({ component })).toBe(
    `<solitaire-game\n  game="${game}"\n></solitaire-game>\n${LOADER}`,
  );
});

it('names a game that has no component', () => {
  expect(html({ component: 'Solitaire', game: 'bakersGame' })).toBe(
    `<solitaire-game\n  game="bakersGame"\n></solitaire-game>\n${LOADER}`,
  );
});

it('writes values, flags, objects, the language and the slots', () => {
  expect(
    html({
      component: 'FreeCell',
      given: {
        freeCells: 2,
        deal: 'daily',
        daily: 'Asia/Tokyo',
        autoHome: false,
        oneTap: true,
        paused: 'clock',
        messages: 'de',
        slots: true,
      },
      defaults: { theme: 'wine', sound: true },
      hiddenChrome: CHROME_PARTS,
      hiddenActions: ['newGame'],
    }),
  ).toBe(`<solitaire-game
  game="freeCell"
  free-cells="2"
  deal="daily"
  daily='{"timeZone":"Asia/Tokyo"}'
  auto-home="false"
  one-tap
  paused="clock"
  default-settings='{
    "theme": "wine",
    "sound": true
  }'
  chrome="false"
  actions='{"newGame":false}'
  lang="de"
>
  <b slot="panel">Your logo</b>
  <p slot="result">Well played!</p>
</solitaire-game>
${LOADER}`);
});

it('listens to the events before the element starts', () => {
  expect(html({ given: { onEvent: true } })).toBe(`<solitaire-game></solitaire-game>
<script type="module">
  for (const type of [
    'deal', 'start', 'pick-up', 'move',
    'undo', 'redo', 'refusal', 'hint',
    'verdict', 'rewind', 'abandon', 'win',
  ]) {
    document.addEventListener(
      \`solitaire-\${type}\`,
      ({ detail }) => console.log(detail),
    );
  }
</script>
${LOADER}`);
});

it.each([
  ['https://cards.example', 'https://cards.example/element/element.js'],
  [
    'http://localhost:5173/a/b/index.html?x=/y/#/z/',
    'http://localhost:5173/a/b/element/element.js',
  ],
  ['https://ann:secret@cards.example/a/', 'https://cards.example/a/element/element.js'],
  ['https://cards.example//a/', 'https://cards.example//a/element/element.js'],
  ['https://cards.example/a&copy/b c/', 'https://cards.example/a&copy/b%20c/element/element.js'],
])('finds the folder from %s', (page, src) => {
  expect(parse(html({}, page)).querySelector('script').getAttribute('src')).toBe(src);
});

it.each(['"><b>bold</b>', "' hidden='", '&quot; &amp; &#39;', '</script>\n<!--'])(
  'keeps %j as text, alone and within JSON',
  (text) => {
    const body = parse(html({ given: { deal: text, daily: text } }));
    const [game, ...others] = body.querySelectorAll('*');
    expect(others.map(({ localName }) => localName)).toEqual(['script']);
    expect(game.getAttributeNames()).toEqual(['deal', 'daily']);
    expect(game.getAttribute('deal')).toBe(text);
    expect(JSON.parse(game.getAttribute('daily'))).toEqual({ timeZone: text });
  },
);
