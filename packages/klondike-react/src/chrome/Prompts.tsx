import type { ReactNode } from 'react';
import { formatDate } from '../messages/formats';
import { onDemand } from '../shared/onDemand';
import { useChunk } from '../shared/useChunk';
import { useCommands, useView } from '../store/hooks';
import { ActionButton, useAction } from './ActionButton';
import { Prompt } from './Prompt';
import { Slot, type Slots } from './Slot';
import { Figure } from './Figure';

const loadResultDetails = /* @__PURE__ */ onDemand(() => import('./ResultDetails'));

const button = (label: string, onClick: () => void, primary?: boolean): ReactNode => (
  <button type="button" className={`kl-button${primary ? ' kl-primary' : ''}`} onClick={onClick}>
    {label}
  </button>
);

/** Its details load as the game ends. Without them it still gives the figures and a new game. */
function Result({ slot }: { slot?: Slots['result'] }): ReactNode {
  const words = useView((view) => view.words);
  const win = useView((view) => view.win);
  const isCovered = useView((view) => !!view.overlay);
  const details = useChunk(loadResultDetails, true);
  if (!win || isCovered) return null;
  return (
    <Prompt
      title={words.winTitle}
      buttons={
        <>
          <ActionButton id="newGame" primary />
          <ActionButton id="review" />
        </>
      }
    >
      {win.helped && <span>{words.helpedWin}</span>}
      {details ? (
        <details.ResultDetails />
      ) : (
        <dl className="kl-figures">
          <Figure label={words.movesLabel} value={win.moveCount} />
          <Figure label={words.timeLabel} value={words.time(win.timeMs)} />
        </dl>
      )}
      {slot && <Slot render={() => slot(win)} />}
      {details && <details.NextDeal />}
    </Prompt>
  );
}

/** It lies along the foot of the felt, so that play can go on. */
function ChooseCopy({ other }: { other: number }): ReactNode {
  const { copies } = useView((view) => view.words);
  const here = useView((view) => view.record.moveCount);
  const buttons = (
    <>
      <ActionButton id="keepCopy" label={copies.stay(here)} />
      <ActionButton id="otherCopy" label={copies.go(other)} />
    </>
  );
  return <Prompt title={copies.question(here, other)} low buttons={buttons} />;
}

/** Whichever one thing the table has to ask or to show. */
export function Prompts({ resultSlot }: { resultSlot?: Slots['result'] }): ReactNode {
  const commands = useCommands();
  const words = useView((view) => view.words);
  const overlay = useView((view) => view.overlay);
  const loadFailed = useView((view) => view.saveState === 'load-failed');
  const isDaily = useView((view) => view.isDaily);
  const isEnding = useView(({ phase }) => phase === 'finishing' || phase === 'won');
  const offer = useView((view) => view.unfinishedOffer);
  const otherCopy = useView((view) => view.otherCopyMoves);
  const yesKey = useView(({ bindings, isApple }) => {
    const key = bindings.select?.[0];
    return key && words.keyName(key, isApple);
  });
  const canRewind = useAction('rewind')?.enabled;
  // A deal can be lost before its first move, while a review would still show the game before it.
  const reviewsThisGame = useView(({ reviewable, record }) => reviewable === record);

  if (loadFailed) {
    const buttons = (
      <>
        <ActionButton id="retryLoad" primary />
        <ActionButton id="playUnsaved" />
        {isDaily && <ActionButton id="newGame" />}
      </>
    );
    return <Prompt key="load" title={words.loadFailed} buttons={buttons} />;
  }
  if (overlay?.kind === 'question') {
    // The safe answer is the main one. Enter gives the other, so that button bears the key.
    const buttons = (
      <>
        {button(words.keepPlaying, () => commands.answer(false), true)}
        <ActionButton id={overlay.action} keyName={yesKey} onPress={() => commands.answer(true)} />
      </>
    );
    return <Prompt key="question" title={words.abandonQuestion} buttons={buttons} />;
  }
  if (overlay?.kind === 'lost') {
    const buttons = (
      <>
        <ActionButton id="rewind" primary />
        {reviewsThisGame && <ActionButton id="review" />}
        <ActionButton id="newGame" primary={!canRewind} />
      </>
    );
    return <Prompt key="lost" title={words.actions.verdict} low hidesTitle buttons={buttons} />;
  }
  if (offer && !overlay) {
    const day = formatDate(words, offer.date);
    const buttons = (
      <>
        {button(
          words.finishDay(day),
          () =>
            commands.openGame({
              type: 'daily',
              date: offer.date,
              options: offer.options ?? undefined,
            }),
          true,
        )}
        {button(words.playToday, commands.dismissOffer)}
      </>
    );
    return <Prompt key="offer" title={words.unfinishedDaily(day)} buttons={buttons} />;
  }
  if (isEnding) return <Result slot={resultSlot} />;
  return otherCopy !== undefined && <ChooseCopy other={otherCopy} />;
}
