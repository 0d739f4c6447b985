import type { Words } from './en';

const RANKS = 'Ass Zwei Drei Vier Fünf Sechs Sieben Acht Neun Zehn Bube Dame König'.split(' ');
const PLURALS =
  'Assen Zweien Dreien Vieren Fünfen Sechsen Siebenen Achten Neunen Zehnen Buben Damen Königen'.split(
    ' ',
  );
const SUITS = { spades: 'Pik', hearts: 'Herz', diamonds: 'Karo', clubs: 'Kreuz' };
const REFUSALS: Record<string, string> = {
  drawn: 'Du hast schon gezogen.',
  'not-drawn': 'Nimm erst eine Karte, bevor du eine ablegst.',
  'out-of-turn': 'Du bist nicht am Zug.',
};

/** Translated by a language model. */
export const de: Words = {
  name: (player) => player.replace('Player', 'Spieler'),
  card: ({ value, suit }) => `${SUITS[suit]}-${RANKS[value - 1]}`,
  triple: (value) => `drei ${PLURALS[value - 1]}`,

  rules: 'Nimm eine Karte und lege eine ab. Wer zuerst drei gleiche Werte hat, gewinnt.',
  mode: 'Spielart',
  modes: { bots: 'Bots', 'hot-seat': 'Ein Gerät', tabs: 'In Tabs' },
  modeNotes: {
    bots: 'Du gegen den Computer. Jeder Bot sieht nur seine Karten.',
    'hot-seat': 'Alle teilen sich dieses Gerät. Beim Weitergeben sind die Karten verdeckt.',
    tabs: 'Ein Tab pro Person. Dieser Tab führt die Partie und kann alles sehen.',
  },
  size: 'Anzahl der Spieler',
  players: (count) => `${count} Spieler`,
  deal: 'Geben',
  openRoom: 'Raum öffnen',

  againstBots: 'Gegen Bots',
  handOf: (who) => `Karten von ${who}`,
  passTo: (who) => `Gib das Gerät an ${who}`,
  lookAway: 'Alle anderen schauen weg.',
  showCards: (who) => `Karten von ${who} zeigen`,
  playAgain: 'Noch einmal',
  leave: 'Verlassen',
  leaveTitle: 'Partie beenden?',
  leaveWarning: 'Wenn du gehst, lässt sie sich nicht fortsetzen.',
  hostLeaveWarning: 'Dieser Tab führt die Partie. Sie endet also für alle.',
  stay: 'Weiterspielen',
  endMatch: 'Beenden',

  yourMoves: 'Deine Züge',
  yourHand: (cards) => `Deine Karten: ${cards}`,
  draw: 'Ziehen',
  take: 'Nehmen',
  drawFrom: (count) => `Ziehen, ${count} im Stapel`,
  takeCard: (card) => `${card} nehmen`,
  takeNothing: 'Nehmen, keine Ablage',
  discardCard: (card) => `${card} ablegen`,
  away: (who) => `${who} (weg)`,

  goal: 'Sammle drei gleiche Werte.',
  youDid: {
    draw: (card) => `Du hast ${card} gezogen.`,
    take: (card) => `Du hast ${card} genommen.`,
    discard: (card) => `Du hast ${card} abgelegt.`,
  },
  theyDid: {
    draw: (who) => `${who} hat vom Stapel gezogen.`,
    take: (who) => `${who} hat die Ablage genommen.`,
    discard: (who, card) => `${who} hat ${card} abgelegt.`,
  },
  reshuffled: 'Der Stapel wurde neu gemischt.',
  yourTurn: 'Du bist dran: ziehen oder nehmen.',
  discardNow: 'Lege eine Karte ab.',
  toPlay: (who) => `${who} ist dran.`,
  tabAway: (who) => `Der Tab von ${who} ist weg.`,
  youWin: (triple) => `Du gewinnst mit ${triple}!`,
  theyWin: (who, triple) => `${who} gewinnt mit ${triple}!`,
  refusal: ({ code, rule }) => REFUSALS[rule ?? code] ?? 'Dieser Zug geht nicht.',

  joining: 'Raum wird betreten …',
  youAre: (who) => `Du bist ${who}`,
  waiting: (count) =>
    count === 1 ? 'Es fehlt noch 1 Spieler.' : `Es fehlen noch ${count} Spieler.`,
  hostSeesAll:
    'Der Tab von Spieler 1 führt die Partie und kann alles sehen. Jeder andere Tab erhält nur seine eigene Sicht.',
  openTab: 'Neuen Tab öffnen',
  asHost: (who) => `${who}, Gastgeber`,
  asGuest: (who) => `${who}, Gast`,
  newMatch: 'Neue Partie einrichten',
  full: 'Dieser Raum ist voll',
  allPresent: 'Alle Plätze sind von anderen Tabs besetzt.',
  someAway:
    'Alle Plätze sind vergeben, aber nicht alle sind da. Der Gastgeber kann dir einen geben.',
  askFor: (who) => `Um den Platz von ${who} bitten`,
  asked: (who) => `Warte, bis der Gastgeber dir den Platz von ${who} gibt.`,
  refused: 'Der Gastgeber hat abgelehnt.',
  seatRequest: (who) => `Ein neuer Tab möchte den Platz von ${who} und sähe dann diese Karten.`,
  allow: 'Erlauben',
  refuse: 'Ablehnen',
  problems: {
    'bad-code': {
      title: 'Das ist kein Link zu einem Raum',
      detail:
        '„room“ in der Adresse muss acht Zeichen haben, 0–9 und a–f. Vielleicht wurde der Link gekürzt.',
    },
    unsupported: {
      title: 'Tabs können hier nicht zusammen spielen',
      detail: 'Dafür sind Web Locks nötig, die es nur über HTTPS und auf localhost gibt.',
    },
    missing: {
      title: 'Kein Tab führt diesen Raum',
      detail:
        'Ein Raum gilt nur in dem Browser, der ihn geöffnet hat, solange jener Tab offen ist.',
    },
    silent: {
      title: 'Der Tab mit der Partie antwortet nicht',
      detail:
        'Vielleicht hat der Browser ihn pausiert. Wechsle kurz zu diesem Tab und komm zurück, dann geht es weiter.',
    },
    closed: {
      title: 'Der Tab mit der Partie wurde geschlossen',
      detail: 'Wenn er nur neu lädt, geht es gleich von selbst weiter.',
    },
    ended: {
      title: 'Der Gastgeber hat die Partie beendet',
      detail: 'Dieser Raum ist geschlossen.',
    },
  },
};
