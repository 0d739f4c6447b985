import { flushSync } from 'react-dom';
import { createRoot, type Root } from 'react-dom/client';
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
import { PROP_BY_ATTRIBUTE, PROP_NAMES, asSpelt, given, kebabCase, propsOf } from './attributes';
import type { Given, PropName } from './attributes';
import { gameOf } from './games';
import { languageOf, localeOf, messagesOf, withHosts } from './language';
import { ShadowTable, type Table } from './ShadowTable';
import { keepTextUpToDate } from './translatableText';

/** A slot with nothing in it would still take a place in the table. */
function slotsOf({ children }: Element): Slots {
  const isFilled = (name: string): boolean => [...children].some(({ slot }) => slot === name);
  return {
    panel: isFilled('panel') ? <slot name="panel" /> : undefined,
    result: isFilled('result') ? () => <slot name="result" /> : undefined,
  };
}

interface Mount {
  room: Element;
  root: Root;
}

/** The sizer gives the element its size, and the table is rendered into the room that this makes. */
function mountIn(shadow: ShadowRoot): Mount {
  const div = (className: string): Element =>
    Object.assign(shadow.ownerDocument.createElement('div'), { className });
  const room = div('room');
  shadow.replaceChildren(div('sizer'), room);
  return { room, root: createRoot(room) };
}

function createTable(module: GameModule, props: AnyTableProps): Table {
  // The table reports the faults in the messages itself.
  const { options } = splitProps(module, props, () => {});
  return { module, store: createPublicStore(module, options) };
}

/** A server has no `HTMLElement`, so the class is made only when it is defined. */
export const createElementClass = (): CustomElementConstructor =>
  class SolitaireGame extends HTMLElement {
    static observedAttributes: string[] = [...PROP_BY_ATTRIBUTE.keys()];

    static {
      keepTextUpToDate();
      for (const name of PROP_NAMES) {
        Object.defineProperty(this.prototype, name, {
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
    readonly #observer = new MutationObserver(() => this.#requestUpdate());
    /** Each part that has been asked for, with the way to stop trying for it. */
    readonly #requests = new Map<Loader<unknown>, () => void>();
    readonly #failed = new Set<Loader<unknown> | undefined>();
    #mount: Mount | undefined;
    /** It outlives a removal, so that a game which is saved nowhere can be put back. */
    #table: (Table & { isAnnounced?: boolean }) | undefined;
    #locale: Messages | undefined;
    #isUpdateDue = false;

    get store(): SolitaireStore<unknown> | undefined {
      return this.#table?.store;
    }

    attributeChangedCallback(attribute: string, _old: unknown, value: string | null): void {
      const name = PROP_BY_ATTRIBUTE.get(attribute);
      if (name) this.#set(name, value ?? undefined, attribute);
    }

    connectedCallback(): void {
      // A property that was set before the element was defined hides the accessor of that name.
      for (const name of PROP_NAMES.filter((each) => Object.hasOwn(this, each))) {
        this.#set(name, Reflect.get(this, name));
        Reflect.deleteProperty(this, name);
      }
      this.#observer.disconnect();
      this.#observer.observe(this, { childList: true, subtree: true, attributeFilter: ['slot'] });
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
      this.#given.set(name, given(name, value, attribute));
      this.#requestUpdate();
    }

    /** Changes that are made together count as one, and so a move is not taken for a removal. */
    #requestUpdate(): void {
      if (this.#isUpdateDue) return;
      this.#isUpdateDue = true;
      queueMicrotask(() => {
        this.#isUpdateDue = false;
        if (this.isConnected) this.#render();
        else this.#unmount();
      });
    }

    #unmount(): void {
      this.#observer.disconnect();
      for (const stop of this.#requests.values()) stop();
      this.#requests.clear();
      this.#mount?.root.unmount();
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
      const reader = createReader();
      const module = this.#fetch(gameOf(reader, this.#given.get('game')?.value));
      const loadLocale = localeOf(languageOf(this));
      const locale = this.#fetch(loadLocale);
      // English must not flash by. A table that is on show keeps its old words for the moment.
      const awaitsLocale = loadLocale && !locale && !this.#failed.has(loadLocale);
      if (!awaitsLocale) this.#locale = locale;

      if (this.#table && this.#table.module !== module) {
        this.#draw({});
        this.#table = undefined;
      }
      if (!module || (awaitsLocale && !this.#table)) return this.#draw({});
      const props = this.#propsFor(reader, module);
      try {
        this.#table ??= createTable(module, props);
      } catch (cause) {
        // A game of the host's own has thrown as it dealt.
        this.#report({ code: 'game-failed', message: causeOf(cause), cause });
      }
      this.#draw(props, this.#table);
      this.#announce();
    }

    #draw(props: AnyTableProps, table?: Table): void {
      const { root, room } = (this.#mount ??= mountIn(this.#shadow));
      flushSync(() => root.render(<ShadowTable {...{ room, table, props }} />));
    }

    #propsFor(reader: Reader, module: GameModule): AnyTableProps {
      const { game: _game, options, ...own } = propsOf(reader, this, this.#given, module);
      const props = readProps(module, own, options);
      const messages = messagesOf(this.#locale, props.messages);
      // A screen reader would otherwise speak English words with the voice of the page's language.
      const isForeign = !messages.locale && languageOf(this) !== 'en';
      return {
        ...props,
        messages,
        ...(isForeign && { lang: 'en' }),
        slots: slotsOf(this),
        mistakes: [...reader.mistakes, ...(props.mistakes ?? [])],
        onEvent: (event) => void this.#emit(kebabCase(event.type), event),
        onError: (error) => this.#report(error),
        onExit: () => void this.#emit('exit'),
      };
    }

    /** `solitaire-ready` comes first, though a table has things to say while it is being mounted. */
    #announce(): void {
      if (!this.#table || this.#table.isAnnounced) return;
      this.#table.isAnnounced = true;
      this.#emit('ready');
    }

    #emit(type: string, detail?: unknown): boolean {
      this.#announce();
      const init = { detail, bubbles: true, composed: true, cancelable: type === 'error' };
      return this.dispatchEvent(new CustomEvent(`solitaire-${type}`, init));
    }

    #report(error: SolitaireError): void {
      const message = asSpelt(error.message, this.#given);
      if (!this.#emit('error', { ...error, message })) return;
      const causes = error.code === 'bad-value' ? [] : [error.cause];
      console.error('<solitaire-game>:', message, ...causes, this);
    }
  };
