import { causeOf } from '#core/saves/json';
import type { Slots } from '../chrome/Slot';
import type { Messages } from '../messages/types';
import { readProps } from '../root/readProps';
import { splitProps, type AnyTableProps } from '../root/splitProps';
import { keepTrying } from '../shared/keepTrying';
import type { Loader } from '../shared/onDemand';
import type { SolitaireError } from '../store/events';
import type { GameModule } from '../store/gameModule';
import { createPublicStore } from '../store/publicStore';
import type { SolitaireStore } from '../store/types';
import { createReader, type Reader } from '../values/reader';
import {
  PROP_BY_ATTRIBUTE,
  PROP_NAMES,
  asSpelt,
  kebabCase,
  meaningOf,
  misspeltProp,
  propsOf,
  type Given,
  type PropName,
} from './attributes';
import { gameOf } from './games';
import { languageOf, localeOf, messagesOf, withHosts } from './language';
import { mountIn, type Mount, type Table } from './ShadowTable';
import { keepTextUpToDate } from './translatableText';

/** A slot with nothing in it would still take a place in the table. */
function slotsOf({ children }: Element): Slots {
  const isFilled = (name: string): boolean => [...children].some(({ slot }) => slot === name);
  return {
    panel: isFilled('panel') ? <slot name="panel" /> : undefined,
    result: isFilled('result') ? () => <slot name="result" /> : undefined,
  };
}

function createTable(module: GameModule, props: AnyTableProps): Table {
  // The table reports the faults in the messages itself.
  const { options } = splitProps(module, props, () => {});
  return { module, store: createPublicStore(module, options) };
}

/** A slot's content, a language or a name has changed, or an attribute has been misspelt. */
function matters({ target, attributeName }: MutationRecord, element: Element): boolean {
  if (!attributeName) return target === element;
  return /^(slot|lang|aria-label)$/.test(attributeName) || !!misspeltProp(attributeName);
}

/** A server has no `HTMLElement`, so the class is made only when it is defined. */
export const createElementClass = (): CustomElementConstructor =>
  class SolitaireGame extends HTMLElement {
    static observedAttributes: string[] = [...PROP_BY_ATTRIBUTE.keys()];

    static {
      keepTextUpToDate();
      // Vue would make text of an object that is bound as `:default-settings`, but for that property.
      const properties = new Map<string, PropName>(PROP_NAMES.map((name) => [name, name]));
      for (const [property, name] of properties.set('default-settings', 'defaultSettings')) {
        Object.defineProperty(this.prototype, property, {
          get(this: SolitaireGame): unknown {
            return this.#given.get(name)?.value;
          },
          set(this: SolitaireGame, value: unknown): void {
            this.#set(name, value);
          },
        });
      }
    }

    readonly #given = new Map<PropName, Given>();
    readonly #shadow = this.attachShadow({ mode: 'open', delegatesFocus: true });
    readonly #observer = new MutationObserver((changes) => {
      if (changes.some((change) => matters(change, this))) this.#requestUpdate();
    });
    /** Each part that has been asked for, with the way to stop trying for it. */
    readonly #requests = new Map<Loader<unknown>, () => void>();
    readonly #failed = new Set<Loader<unknown>>();
    #mount: Mount | undefined;
    /** It outlives a removal, so that a game which is saved nowhere can be put back. */
    #table: Table | undefined;
    #locale: Messages | undefined;
    #isUpdateDue = false;
    /** The events that wait for the end of an update. */
    #held: (() => void)[] | undefined;
    /** A prop has changed that the table has not been given. */
    #isStale = false;
    #lastFailure: string | undefined;
    #owesFocus = false;

    /** A call that follows a change of `storageKey` or `game` must not reach the old one's data. */
    get store(): SolitaireStore<unknown> | undefined {
      if (this.#isStale && this.isConnected && !this.#held) this.#update();
      return this.#isStale && !this.isConnected ? undefined : this.#table?.store;
    }

    attributeChangedCallback(attribute: string, _old: unknown, value: string | null): void {
      const name = PROP_BY_ATTRIBUTE.get(attribute);
      if (!name) return;
      // When one spelling is removed, the other may remain.
      const spelling = [attribute, kebabCase(name), name.toLowerCase()].find((each) =>
        this.hasAttribute(each),
      );
      this.#set(name, value ?? (spelling && this.getAttribute(spelling)), spelling);
    }

    /** Vue clears a property by setting it to `''` or 0, and then removing an attribute of its name. */
    override removeAttribute(attribute: string): void {
      const name = PROP_BY_ATTRIBUTE.get(attribute.toLowerCase());
      if (name && !this.#given.get(name)?.attribute) this.#set(name, undefined);
      super.removeAttribute(attribute);
    }

    connectedCallback(): void {
      // A property that was set before the element was defined hides the accessor of that name.
      for (const name of PROP_NAMES.filter((each) => Object.hasOwn(this, each))) {
        this.#set(name, Reflect.get(this, name));
        Reflect.deleteProperty(this, name);
      }
      this.#observer.disconnect();
      this.#observer.observe(this, { childList: true, subtree: true, attributes: true });
      for (const host of withHosts(this)) {
        this.#observer.observe(host.getRootNode(), { subtree: true, attributeFilter: ['lang'] });
      }
      this.#requestUpdate();
    }

    disconnectedCallback(): void {
      this.#requestUpdate();
    }

    /** The table's listeners and sheets belong to the window that the element has left. */
    adoptedCallback(): void {
      this.#unmount();
    }

    #set(name: PropName, value: unknown, attribute?: string): void {
      this.#given.set(name, { value: meaningOf(name, value), attribute });
      this.#isStale = true;
      this.#requestUpdate();
    }

    /** Changes that are made together count as one, and so a move is not taken for a removal. */
    #requestUpdate(): void {
      if (this.#isUpdateDue) return;
      this.#isUpdateDue = true;
      queueMicrotask(() => this.#isUpdateDue && this.#update());
    }

    /** No listener of the page's runs until the update is complete. */
    #update(): void {
      const held: (() => void)[] = (this.#held = []);
      this.#isUpdateDue = false;
      try {
        if (this.isConnected) this.#render();
        else this.#unmount();
      } finally {
        this.#held = undefined;
      }
      for (const dispatch of held) dispatch();
    }

    #unmount(): void {
      this.#observer.disconnect();
      for (const stop of this.#requests.values()) stop();
      this.#requests.clear();
      this.#mount?.unmount();
      this.#mount = undefined;
    }

    /** The part if it is here. Otherwise the element is updated when it arrives or fails to. */
    #fetch<Part>(load: Loader<Part> | undefined): Part | undefined {
      if (!load || load.loaded || this.#requests.has(load)) return load?.loaded;
      const onFailure = (cause: unknown): void => {
        this.#failed.add(load);
        this.#requestUpdate();
        const message = `The game or its language could not be fetched: ${causeOf(cause)}`;
        this.#report({ code: 'chunk-failed', message, cause });
      };
      const fetchPart = (): Promise<void> => load().then(() => this.#requestUpdate());
      this.#requests.set(load, keepTrying(fetchPart, onFailure));
    }

    #render(): void {
      this.#isStale = false;
      const reader = createReader();
      const module = this.#fetch(gameOf(reader, this.#given.get('game')?.value));
      const hasWords = this.#followLanguage();
      if (this.#table && this.#table.module !== module) {
        this.#owesFocus = !!this.#shadow.activeElement;
        this.#table = undefined;
      }
      // English must not flash by, but a table that is on show keeps its old words for the moment.
      const props = module && (hasWords || this.#table) && this.#propsFor(reader, module);
      if (!this.#table) {
        this.#draw();
        if (props) this.#openTable(module, props);
      }
      if (!this.#table) return;
      this.#draw(props || undefined);
      // The player may have gone elsewhere while the next game was loading.
      const { activeElement, body } = this.ownerDocument;
      if (this.#owesFocus && activeElement === body) this.focus({ preventScroll: true });
      this.#owesFocus = false;
    }

    /** Takes up the words of the nearest `lang`. Returns false while they are on their way. */
    #followLanguage(): boolean {
      const load = localeOf(languageOf(this));
      const locale = this.#fetch(load);
      if (load && !locale && !this.#failed.has(load)) return false;
      this.#locale = locale;
      return true;
    }

    #openTable(module: GameModule, props: AnyTableProps): void {
      try {
        this.#table = createTable(module, props);
        this.#lastFailure = undefined;
        this.#emit('ready');
      } catch (cause) {
        // The host's own game has thrown as it dealt. A listener may cause another try at each report.
        const message = causeOf(cause);
        if (message !== this.#lastFailure) this.#report({ code: 'game-failed', message, cause });
        this.#lastFailure = message;
      }
    }

    #draw(props?: AnyTableProps): void {
      (this.#mount ??= mountIn(this.#shadow)).draw(this.#table, props);
    }

    #propsFor(reader: Reader, module: GameModule): AnyTableProps {
      const { game: _game, options, ...own } = propsOf(reader, this, this.#given, module);
      const props = readProps(module, own, options);
      const messages = messagesOf(this.#locale, props.messages);
      // A screen reader would otherwise speak English words with the voice of the page's language.
      const isForeign = !messages.locale && languageOf(this) !== 'en';
      const label = this.getAttribute('aria-label');
      return {
        ...props,
        messages,
        ...(isForeign && { lang: 'en' }),
        ...(label && { 'aria-label': label }),
        slots: slotsOf(this),
        mistakes: [...reader.mistakes, ...(props.mistakes ?? [])],
        onEvent: (event) => this.#emit(kebabCase(event.type), event),
        onError: (error) => this.#report(error),
        onExit: () => this.#emit('exit'),
      };
    }

    #emit(type: string, detail?: unknown, byDefault?: () => void): void {
      const init = { detail, bubbles: true, composed: true, cancelable: !!byDefault };
      const dispatch = (): void => {
        if (this.dispatchEvent(new CustomEvent(`solitaire-${type}`, init))) byDefault?.();
      };
      if (this.#held) this.#held.push(dispatch);
      else dispatch();
    }

    #report(error: SolitaireError): void {
      const message = asSpelt(error.message, this.#given);
      const causes = error.code === 'bad-value' ? [] : [error.cause];
      this.#emit('error', { ...error, message }, () =>
        console.error('<solitaire-game>:', message, ...causes, this),
      );
    }
  };
