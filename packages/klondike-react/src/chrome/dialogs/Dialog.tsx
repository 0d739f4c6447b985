import { useId, useRef, type ReactNode } from 'react';
import type { Deck } from '../../cards/deck';
import { Icon } from '../../shared/Icon';
import { useCommands, useView, type DialogId } from '../../store/hooks';
import { Styles } from '../../styles/Styles';
import { ActionList } from './ActionList';
import { Calendar } from './Calendar';
import { ChooseDeal } from './ChooseDeal';
import css from './dialogs.css?inline';
import { Help } from './Help';
import settingsCss from './settings.css?inline';
import { SettingsForm } from './SettingsForm';
import { Statistics } from './Statistics';
import { UnfinishedGames } from './UnfinishedGames';
import { useModal } from './useModal';
import { useRules } from './useRules';

/** What the dialogs need to know of the table's props. */
export interface DialogContext {
  deck: Deck;
  hasToolbar: boolean;
}

/** The review fills the table, and has a frame of its own. */
type BoxedId = Exclude<DialogId, 'review'>;

type ContentProps = DialogContext & { rules: string };

const CONTENTS: Record<BoxedId, (context: ContentProps) => ReactNode> = {
  actions: ActionList,
  settings: SettingsForm,
  statistics: Statistics,
  help: Help,
  calendar: Calendar,
  chooseDeal: ChooseDeal,
  unfinished: UnfinishedGames,
};

/** Covers the table alone. The host's page stays live, and Tab leaves for it as usual. */
function Box({ id, ...context }: ContentProps & { id: BoxedId }): ReactNode {
  const commands = useCommands();
  const words = useView((view) => view.words);
  const dialog = useRef<HTMLDivElement>(null);
  const titleId = useId();
  const Contents = CONTENTS[id];
  // These two have no text that is not a field's label, description or option.
  const isReading = id !== 'actions' && id !== 'chooseDeal';
  const close = commands.closeDialog;

  useModal(dialog);

  return (
    <div className="kl-scrim" onClick={(event) => event.target === event.currentTarget && close()}>
      <Styles css={css + settingsCss} />
      <div ref={dialog} className="kl-dialog" role="dialog" aria-labelledby={titleId} tabIndex={-1}>
        <div className="kl-dialog-head">
          <b id={titleId}>{words.actions[id]}</b>
          <button
            type="button"
            className="kl-button kl-icon-button"
            aria-label={words.close}
            onClick={close}
          >
            <Icon name="close" />
          </button>
        </div>
        {/* Inside an application, only a document lets a screen reader browse plain text. */}
        <div
          className={`kl-dialog-body kl-reading kl-${id}-body`}
          {...(isReading && { role: 'document', tabIndex: 0, 'aria-labelledby': titleId })}
        >
          <Contents {...context} />
        </div>
      </div>
    </div>
  );
}

/** How to play waits for its text, so that it does not open small and then grow. */
export function Dialog(props: DialogContext & { id: BoxedId }): ReactNode {
  const isHelp = props.id === 'help';
  const rules = useRules(isHelp);
  return (!isHelp || rules !== undefined) && <Box {...props} rules={rules ?? ''} />;
}
