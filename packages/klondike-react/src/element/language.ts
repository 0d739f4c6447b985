import { isRecord } from '#core/solitaire/options';
import type { Messages } from '../messages/types';
import { onDemand, type Loader } from '../shared/onDemand';

const LOCALES: ReadonlyMap<string | undefined, Loader<Messages>> = new Map([
  ['de', onDemand<Messages>(async () => (await import('../locales/de')).de)],
  ['es', onDemand<Messages>(async () => (await import('../locales/es')).es)],
  ['fr', onDemand<Messages>(async () => (await import('../locales/fr')).fr)],
]);

/** `instanceof` would miss the root of another window. */
const isShadowRoot = (root: Node): root is ShadowRoot =>
  root.nodeType === Node.DOCUMENT_FRAGMENT_NODE && 'host' in root;

/** The element, and the host of each shadow root that it lies within. */
export function withHosts(element: Element): Element[] {
  const root = element.getRootNode();
  return isShadowRoot(root) ? [element, ...withHosts(root.host)] : [element];
}

/** The language of the nearest `lang`, without its region. A CMS may write `de_DE`. */
export function languageOf(element: Element): string | undefined {
  const nearest = withHosts(element).flatMap((each) => each.closest('[lang]') ?? []);
  return nearest[0]?.getAttribute('lang')?.trim().toLowerCase().split(/[-_]/)[0];
}

export const localeOf = (language: string | undefined): Loader<Messages> | undefined =>
  LOCALES.get(language);

function layer<Words extends object>(under: Words, over: object): Words {
  const layered = Object.entries(over).map(([name, theirs]) => {
    const ours: unknown = Reflect.get(under, name);
    return [name, isRecord(ours) && isRecord(theirs) ? layer(ours, theirs) : (theirs ?? ours)];
  });
  return { ...under, ...Object.fromEntries(layered) };
}

/** A host's messages change single words of our locale, unless they name a language of their own. */
export const messagesOf = (locale?: Messages, own: Messages = {}): Messages =>
  locale && !own.locale ? layer(locale, own) : own;
