import { GameSurface } from 'klondike-react';
import type { ReactNode } from 'react';
import { LeaveButton, type LeaveProps } from '../LeaveButton';
import { Button, MainButton, Panel, useAutoFocus } from '../Panel';
import { crownRush } from '../rules';
import { Table } from '../table/Table';
import type { Words } from '../words/en';
import { useWords } from '../words/useWords';
import type { RoomView, Send } from './protocol';
import { isRoomCode } from './roomCode';
import { useRoom } from './useRoom';

interface ScreenProps<Status> {
  view: Extract<RoomView, { status: Status }>;
  send: Send;
  leaving: LeaveProps;
}

function Problem({ kind, onLeave }: { kind: keyof Words['problems']; onLeave(): void }): ReactNode {
  const words = useWords();
  const { title, detail } = words.problems[kind];
  return (
    <Panel title={title} role="alert">
      <p>{detail}</p>
      <MainButton onClick={onLeave}>{words.newMatch}</MainButton>
    </Panel>
  );
}

function Lobby({ view, leaving }: ScreenProps<'lobby'>): ReactNode {
  const words = useWords();
  const link = useAutoFocus<HTMLAnchorElement>();
  return (
    <Panel title={words.youAre(words.name(view.you))}>
      <p role="status">{words.waiting(view.awaited)}</p>
      <p>{words.hostSeesAll}</p>
      <div className="cr-actions">
        <a ref={link} className="cr-button cr-main" href={location.href} target="_blank">
          {words.openTab}
        </a>
        <LeaveButton {...leaving} />
      </div>
    </Panel>
  );
}

/** What a tab without a seat sees. */
function FullRoom({ view, send, leaving }: ScreenProps<'full'>): ReactNode {
  const words = useWords();
  const { away, asked, refused } = view;
  const seats = away.length > 0 ? words.someAway : words.allPresent;
  return (
    <Panel title={words.full} role="alert">
      {refused && <p>{words.refused}</p>}
      <p>{asked ? words.asked(words.name(asked)) : seats}</p>
      {!asked &&
        away.map((seat) => (
          <Button key={seat} onClick={() => send({ type: 'apply', seat })}>
            {words.askFor(words.name(seat))}
          </Button>
        ))}
      <MainButton onClick={leaving.onLeave}>{words.newMatch}</MainButton>
    </Panel>
  );
}

function Playing({ view, send, leaving }: ScreenProps<'playing'>): ReactNode {
  const words = useWords();
  const { round, seat, away, refusal, applicant } = view;
  const caption = seat.viewerId === seat.players[0] ? words.asHost : words.asGuest;
  return (
    <>
      <GameSurface
        key={round}
        game={crownRush}
        seat={seat}
        send={(message) => send({ type: 'move', round, message })}
        refusal={refusal}
      >
        {(props) => (
          <Table
            seat={props}
            caption={caption(words.name(seat.viewerId))}
            away={away}
            onRematch={() => send({ type: 'rematch', round })}
            leaving={leaving}
          />
        )}
      </GameSurface>
      {/* It takes no focus, so a key that was meant for the game cannot give a hand away. */}
      {applicant && (
        <div key={applicant.token} className="cr-panel cr-request" role="alert">
          <p>{words.seatRequest(words.name(applicant.seat))}</p>
          <div className="cr-actions">
            {[false, true].map((isAllowed) => (
              <Button
                key={String(isAllowed)}
                onClick={() => send({ type: 'decide', token: applicant.token, isAllowed })}
              >
                {isAllowed ? words.allow : words.refuse}
              </Button>
            ))}
          </div>
        </div>
      )}
    </>
  );
}

/** It takes no focus, so a key that was meant for the game cannot leave the room. */
function SilenceNotice({ onLeave }: { onLeave(): void }): ReactNode {
  const words = useWords();
  const { title, detail } = words.problems.silent;
  return (
    <div className="cr-panel cr-request" role="alert">
      <h2>{title}</h2>
      <p>{detail}</p>
      <Button onClick={onLeave}>{words.newMatch}</Button>
    </div>
  );
}

interface RoomProps {
  code: string;
  /** The number of seats, if this tab is making the room. */
  size: number | undefined;
  onLeave(): void;
}

function ConnectedRoom({ code, size, onLeave }: RoomProps): ReactNode {
  const words = useWords();
  const { view, isHostSilent, send } = useRoom(code, size);

  const asGuest: LeaveProps = { onLeave };
  const asHost = (isInUse: boolean): LeaveProps => ({
    warning: isInUse ? words.hostLeaveWarning : undefined,
    onLeave() {
      send({ type: 'end' });
      onLeave();
    },
  });

  if (isHostSilent && ['connecting', 'lobby', 'full'].includes(view.status)) {
    return <Problem kind="silent" onLeave={onLeave} />;
  }
  switch (view.status) {
    case 'connecting':
      return (
        <Panel title={words.joining}>
          <LeaveButton {...asGuest} />
        </Panel>
      );
    case 'lobby': {
      const { you, players, awaited } = view;
      const leaving = you === players[0] ? asHost(awaited < players.length - 1) : asGuest;
      return <Lobby view={view} send={send} leaving={leaving} />;
    }
    case 'full':
      return <FullRoom view={view} send={send} leaving={asGuest} />;
    case 'playing': {
      const { viewerId, players, winners } = view.seat;
      const leaving = viewerId === players[0] ? asHost(!winners) : asGuest;
      return (
        <>
          <Playing view={view} send={send} leaving={leaving} />
          {isHostSilent && <SilenceNotice onLeave={onLeave} />}
        </>
      );
    }
    default:
      return <Problem kind={view.status} onLeave={onLeave} />;
  }
}

/** A match across the tabs of one browser. */
export function Room(props: RoomProps): ReactNode {
  if (!isRoomCode(props.code)) return <Problem kind="bad-code" onLeave={props.onLeave} />;
  if (!navigator.locks) return <Problem kind="unsupported" onLeave={props.onLeave} />;
  return <ConnectedRoom {...props} />;
}
