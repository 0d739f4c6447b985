import { useId, useRef, useState, type ChangeEvent, type ReactNode } from 'react';
import type { PageId } from '../games/catalogue';
import { useLanguage } from '../language/language';
import { Icon } from '../ui/Icon';
import { showModal } from '../ui/showModal';
import { backUp } from './backUp';
import { Confirm } from './Confirm';
import { DataAction } from './DataAction';
import { erase } from './erase';
import { codeOf, type FaultCode } from './faults';
import { Report, type Outcome } from './Report';
import { isTooLarge, restore } from './restore';
import './data.css';

type Action = 'backUp' | 'restore' | 'erase';
type Question = { action: 'restore'; file: File } | { action: 'erase' };

interface Props {
  /** The page beneath the dialog. */
  page: PageId | undefined;
  onClose(): void;
}

/** Back up, Restore and Erase, for every game at once. */
export function DataDialog({ page, onClose }: Props): ReactNode {
  const { data: words, licences } = useLanguage().words;
  const id = useId();
  const picker = useRef<HTMLInputElement>(null);
  const [question, setQuestion] = useState<Question | null>(null);
  const [outcome, setOutcome] = useState<Outcome | null>(null);

  const fail = (action: Action, code: FaultCode): void =>
    setOutcome({ isFailure: true, heading: words[action].failed, detail: words.faults[code] });

  /** `work` gives the detail of its success. */
  async function run(action: Action, work: () => Promise<string>): Promise<void> {
    setOutcome(null);
    try {
      setOutcome({ isFailure: false, heading: words[action].done, detail: await work() });
    } catch (error) {
      const code = codeOf(error);
      if (code === 'unknown') console.error(error);
      fail(action, code);
    }
  }

  function pickFile(): void {
    setOutcome(null);
    picker.current?.click();
  }

  function takeFile({ target }: ChangeEvent<HTMLInputElement>): void {
    const file = target.files?.[0];
    // Otherwise the same file, picked again, would be no change.
    target.value = '';
    if (!file) return;
    if (isTooLarge(file)) fail('restore', 'backup-too-large');
    else setQuestion({ action: 'restore', file });
  }

  function askToErase(): void {
    setOutcome(null);
    setQuestion({ action: 'erase' });
  }

  function answer(isConfirmed: boolean): void {
    setQuestion(null);
    if (!question || !isConfirmed) return;
    void run(question.action, async () => {
      await (question.action === 'restore' ? restore(question.file) : erase(page));
      return words[question.action].result;
    });
  }

  return (
    <>
      <dialog
        ref={showModal}
        className="site-message site-dialog site-data"
        aria-labelledby={`${id}-title`}
        aria-describedby={id}
        onClose={onClose}
      >
        <h2 id={`${id}-title`}>{words.title}</h2>
        <p id={id}>{words.about}</p>
        <div className="site-data-actions">
          <DataAction
            icon="download"
            label={words.backUp.label}
            hint={words.backUp.hint}
            onClick={() => run('backUp', backUp)}
          />
          <DataAction
            icon="upload"
            label={words.restore.label}
            hint={words.restore.hint}
            onClick={pickFile}
          />
          <DataAction
            icon="bin"
            label={words.erase.label}
            hint={words.erase.hint}
            onClick={askToErase}
          />
        </div>
        <input
          ref={picker}
          type="file"
          accept=".json,application/json"
          hidden
          onChange={takeFile}
        />
        <Report outcome={outcome} />
        <a className="site-licences" href="licences.txt" target="_blank">
          {licences}
        </a>
        <form method="dialog" className="site-close">
          <button className="site-button" aria-label={words.close} title={words.close}>
            <Icon name="close" />
          </button>
        </form>
      </dialog>
      {question?.action === 'restore' && (
        <Confirm title={words.restore.question} action={words.restore.label} onAnswer={answer}>
          <code>{question.file.name}</code>
          <p>{words.restore.warning}</p>
        </Confirm>
      )}
      {question?.action === 'erase' && (
        <Confirm
          title={words.erase.question}
          action={words.erase.label}
          isDestructive
          onAnswer={answer}
        >
          <p>{words.erase.scope}</p>
          <p>{words.erase.warning}</p>
        </Confirm>
      )}
    </>
  );
}
