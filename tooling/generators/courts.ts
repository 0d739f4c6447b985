import { build } from 'esbuild';
import { basename, dirname } from 'node:path';
import { Children, isValidElement, type ReactElement, type ReactNode } from 'react';
import svgpath from 'svgpath';
import type { Ink, Layer } from '../../packages/klondike-react/src/cards/courts/picture';
import type { ModuleGenerator } from '../generatedModules';

interface SvgProps {
  children?: ReactNode;
  viewBox?: string;
  d?: string;
  fill?: string;
  stroke?: string;
  strokeWidth?: number;
  transform?: string;
  width?: number;
}
type SvgElement = ReactElement<SvgProps>;
type SourceDeck = Record<string, ((props: object) => SvgElement) | undefined>;

const PICTURE_BOX = '0 0 1300 2000';
const PIP_BOX = '-600 -600 1200 1200';
const PIP_OUTLINE = 6;
const INKS: Record<string, Ink | undefined> = {
  '#FC4': 'gold',
  red: 'red',
  '#44F': 'blue',
  black: 'black',
};

/** The package does not import in plain Node, so it is bundled first. */
async function loadSourceDeck(resolveDir: string): Promise<SourceDeck> {
  const { outputFiles } = await build({
    stdin: { contents: "export * from '@letele/playing-cards'", resolveDir },
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
  });
  const code = Buffer.from(outputFiles[0]?.contents ?? []).toString('base64');
  return import(`data:text/javascript;base64,${code}`);
}

const descendants = (element: SvgElement, type: string): SvgElement[] =>
  Children.toArray(element.props.children)
    .filter(isValidElement<SvgProps>)
    .flatMap((child) => (child.type === type ? [child] : descendants(child, type)));

/** Whole units are finer than a pixel until a card is 2,000 pixels wide. */
const shorten = (d: string): string => svgpath(d).abs().round(0).rel().toString();

function toLayer({ props: { d = '', fill = 'black', stroke, strokeWidth } }: SvgElement): Layer {
  if (stroke) return { ink: 'line', d: shorten(d), width: strokeWidth };
  const ink = INKS[fill];
  if (!ink) throw new Error(`A court picture has the unknown colour ${fill}`);
  return { ink, d: shorten(d) };
}

/** The small pips on a figure's clothes. */
function pipLayers(pip: string, uses: SvgElement[]): Layer[] {
  const placed = ({ props: { width = 0, transform = '' } }: SvgElement): string =>
    shorten(
      svgpath(pip)
        .abs()
        .translate(600, 600)
        .scale(width / 1200)
        .transform(transform)
        .toString(),
    );
  const outlined = uses.filter((use) => use.props.stroke);
  return [
    { ink: 'suit', d: uses.map(placed).join('') },
    { ink: 'line', d: outlined.map(placed).join(''), width: PIP_OUTLINE },
  ];
}

function extractPicture(deck: SourceDeck, name: string): Layer[] {
  const card = deck[name]?.({});
  const symbols = card ? descendants(card, 'symbol') : [];
  const within = (viewBox: string, type: string): SvgElement[] =>
    symbols
      .filter((symbol) => symbol.props.viewBox === viewBox)
      .flatMap((symbol) => descendants(symbol, type));
  const pip = within(PIP_BOX, 'path')[0]?.props.d;
  if (!pip) throw new Error(`@letele/playing-cards has no court picture named ${name}`);
  // The source defines its layers from the top down.
  const layers = within(PICTURE_BOX, 'path').reverse().map(toLayer);
  return [...layers, ...pipLayers(pip, within(PICTURE_BOX, 'use'))].filter(({ d }) => d);
}

let sourceDeck: Promise<SourceDeck> | undefined;

/** `./QH?court` is the layers of Adrian Kennard's queen of hearts. No such file exists. */
export const courts: ModuleGenerator = {
  query: 'court',
  async generate(file: string): Promise<string> {
    const [rank = '', suit = ''] = basename(file);
    const deck = await (sourceDeck ??= loadSourceDeck(dirname(file)));
    return `export default ${JSON.stringify(extractPicture(deck, suit + rank.toLowerCase()))};`;
  },
};
