import { english } from '../messages/english';
import { rowAndPlace } from '../messages/rows';
import type { Locale } from '../messages/types';
import { counter, illustrated, keyNamer, listed, lookUp, pileNamer } from './wording';

const counted = counter('de');
const run = (card: string, more: number): string =>
  more ? `${card} und ${counted(more, 'weitere Karte', 'weitere Karten')}` : card;

const SUITS = { spades: 'Pik', hearts: 'Herz', diamonds: 'Karo', clubs: 'Kreuz' };
const suitAt = (number: number): string => Object.values(SUITS)[number - 1] ?? '';
const rankName = lookUp({ A: 'Ass', J: 'Bube', Q: 'Dame', K: 'König' });

const pileName = pileNamer({
  tableau: 'Spalte',
  foundation: 'Zielstapel',
  cell: 'Zelle',
  stock: 'Talon',
  waste: 'Ablage',
  discard: 'Abwurf',
  reserve: 'Reserve',
});
const pileNameBySuit: Locale['pileName'] = (kind, number) =>
  kind === 'foundation' ? `Zielstapel ${suitAt(number)}` : pileName(kind, number);
const pileNameInRows =
  (rows: number[]): Locale['pileName'] =>
  (kind, number) => {
    const [row, place] = rowAndPlace(number, rows);
    return number ? `Reihe ${row} Karte ${place}` : pileName(kind, number);
  };

const cells = (count: number): string => counted(count, 'Zelle', 'Zellen');
const BUILD_UP =
  'Baue jeden Zielstapel in einer Farbe vom Ass bis zum König auf. Sind alle vier voll, hast du gewonnen.';
const DRAG_OR_TAP =
  'Verschiebe eine Karte oder tippe erst auf sie und dann auf ihr Ziel. Ein zweites Tippen legt sie automatisch ab.';
const RUN_LIMIT =
  'Jede Zelle fasst eine Karte. Du kannst so viele Karten zusammen verschieben, wie Zellen frei sind, und eine dazu. Jede weitere leere Spalte verdoppelt diese Zahl.';

/**
 * German, for every game. It was translated by a language model.
 * @example <Klondike messages={de} />
 */
export const de: Locale = {
  locale: 'de',
  instructions:
    'Die Pfeiltasten wechseln den Stapel und wählen mehr oder weniger Karten. Eingabe nimmt Karten auf und legt sie ab; zweimal gedrückt sucht sie den Platz selbst. Ziffern springen zu einer Spalte. Die Tabulatortaste führt zum Spielstand.',
  cardName: ({ rank, suit }) => `${SUITS[suit]} ${rankName(rank)}`,
  // The status line uses the letters that the cards themselves bear.
  cardShort: english.cardShort,
  pileName,
  keyName: keyNamer({
    Enter: 'Eingabe',
    Space: 'Leertaste',
    Backspace: 'Rücktaste',
    Shift: 'Umschalt',
    Ctrl: 'Strg',
  }),
  time: english.time,
  dealName: (deal, isDaily) =>
    isDaily ? 'Tagesspiel' : deal ? `Spiel Nr. ${deal}` : 'Eigenes Spiel',

  cursor: (pile, cards, faceDown) =>
    `${pile} · ${cards.join(' ') || (faceDown ? counted(faceDown, 'Karte', 'Karten') : 'leer')}`,
  pileContents: (pile, cards, faceDown) =>
    `${pile}: ${[...(faceDown ? [`${faceDown} verdeckt`] : []), ...cards].join(', ') || 'leer'}`,
  selection: (card, more) => `${run(card, more)} ausgewählt`,
  wants: (card) => `erwartet ${card}`,
  covered: 'blockiert',
  redealsLeft: (count) => (count ? `noch ${count}-mal umdrehen` : 'letzter Durchgang'),
  carrying: (card, more) => `${run(card, more)} aufgenommen`,
  targets: (piles) => (piles.length ? `Passt auf ${listed('de', piles)}` : 'Passt nirgends'),
  putBack: 'Zurückgelegt',
  moved: (card, more, pile) => `${run(card, more)} auf ${pile} gelegt`,
  paired: (card, other) => `${card} und ${other} entfernt`,
  revealed: (card) => `${card} liegt frei`,
  revealedAt: (card, pile) => `${card} liegt frei: ${pile}`,
  dealtRow: (cards, left) => `Ausgeteilt: ${cards.join(', ')}. Noch ${left}`,
  completedRun: (card) => `Die Folge ab ${card} ist vollständig`,
  scored: (score) => `Punktestand ${score}`,
  noMoves: 'Kein Zug mehr möglich',
  drew: (cards, left) => `Gezogen: ${cards.join(', ')}. Noch ${left}`,
  turnedOver: 'Ablage umgedreht',
  reshuffled: 'Gemischt und neu gegeben',
  undone: (what) => `Zurückgenommen: ${what}`,
  dealt: (deal) => `Neues Spiel. ${deal}`,
  resumed: 'Zurück in deinem Spiel',
  finishing: 'Die übrigen Karten legen sich selbst ab',
  autoStopped: 'Ablegen angehalten',
  won: (moves, time) => `In ${counted(moves, 'Zug', 'Zügen')} gewonnen, Zeit ${time}`,
  dealAgain: (key) => `${key} gibt neu`,
  paused: 'Pause',
  loading: 'Wird geladen…',
  loadFailed: 'Dein Spielstand konnte nicht geladen werden',
  saveFailed: 'Dein Spiel wird nicht gespeichert',
  saveDamaged: 'Ein beschädigter Spielstand wurde beiseitegelegt',
  saveTooNew:
    'Deine Spielstände stammen aus einer neueren Fassung. Dieses Spiel wird nicht gespeichert',
  notProvedWinnable: 'Kein lösbares Spiel rechtzeitig gefunden. Dieses ist vielleicht unlösbar',
  badLayout: 'Dieses Spiel ließ sich nicht auslegen',
  unavailable: 'Laden fehlgeschlagen. Versuche es noch einmal',
  stillUnavailable: 'Laden erneut fehlgeschlagen. Lade die Seite neu',
  refusals: {
    'unknown-pile': () => 'Diesen Stapel gibt es nicht',
    'same-pile': () => 'Die Karten liegen schon dort',
    'empty-pile': () => 'Dieser Stapel ist leer',
    'bad-count': () => 'Diese Anzahl Karten lässt sich nicht bewegen',
    'closed-pile': ({ card }) => `${card} passt dort nicht`,
    'one-at-a-time': () => 'Dorthin passt immer nur eine Karte',
    'wrong-rank': ({ card, onto }) => `${card} passt nicht auf ${onto}`,
    'wrong-foundation': ({ card }) => `${card} gehört auf den Zielstapel der eigenen Farbe`,
    'out-of-order': ({ card, wanted }) => `Dieser Zielstapel erwartet ${wanted}, nicht ${card}`,
    'nowhere-to-go': ({ card }) => `${card} passt nirgends`,
    'not-in-play': () => 'Es läuft kein Spiel',
    'face-down': () => 'Eine verdeckte Karte lässt sich nicht bewegen',
    'top-card-only': () => 'Dort ist nur die oberste Karte spielbar',
    'not-a-run': ({ card }) => `Die Karten auf ${card} bilden keine Folge`,
    'stays-home': ({ card }) => `${card} ist abgelegt und bleibt dort`,
    'wrong-colour': ({ card, onto }) =>
      `${card} passt nicht auf ${onto}: Rot und Schwarz wechseln sich ab`,
    'wrong-suit': ({ card, onto }) => `${card} passt nicht auf ${onto}: Die Farbe muss gleich sein`,
    'king-only': () => 'Auf eine leere Spalte darf nur ein König',
    'stays-empty': () => 'Ein leerer Platz bleibt leer',
    'no-building': () => 'Eine Karte darf nur auf einen leeren Platz',
    'not-outranked': ({ card }) => `Keine höhere Karte derselben Farbe schlägt ${card}`,
    'no-redeals-left': () => 'Es kann nicht noch einmal gegeben werden',
    'cell-taken': ({ onto }) => `Diese Zelle ist schon mit ${onto} belegt`,
    'run-too-long': ({ limit }) => `Der Platz reicht nur für ${counted(limit, 'Karte', 'Karten')}`,
    'stock-not-empty': () => 'Die Ablage wird erst umgedreht, wenn der Talon leer ist',
    'nothing-to-draw': () => 'Es gibt keine Karten mehr zu ziehen',
    'no-passes-left': () => 'Die Ablage lässt sich nicht noch einmal umdrehen',
    'empty-column': () => 'Fülle zuerst alle leeren Spalten',
    covered: () => 'Diese Karte liegt noch nicht frei',
    'not-a-pair': ({ card, onto }) => `${card} und ${onto} sind kein Paar`,
    'needs-a-pair': ({ card }) => `${card} lässt sich nur als Paar entfernen`,
    'not-allowed': () => 'Dieser Zug ist nicht erlaubt',
    'bad-move': () => 'Das ist kein Zug',
    'bad-deal': () => 'Dieses Spiel gibt es nicht',
    'too-many-moves': () => 'Das sind zu viele Züge',
  },

  actions: {
    draw: 'Ziehen',
    undo: 'Zurück',
    redo: 'Vor',
    hint: 'Tipp',
    auto: 'Ablegen',
    verdict: 'Kann ich noch gewinnen?',
    rewind: 'Zur letzten lösbaren Stellung',
    review: 'Analyse',
    finish: 'Beenden',
    newGame: 'Neues Spiel',
    restart: 'Von vorn beginnen',
    daily: 'Tagesspiel',
    calendar: 'Kalender',
    chooseDeal: 'Nummer wählen',
    unfinished: 'Offene Spiele',
    keepCopy: 'In diesem Spiel bleiben',
    otherCopy: 'Zum anderen Spiel',
    clock: 'Uhr ausblenden',
    settings: 'Einstellungen',
    statistics: 'Statistik',
    help: 'Anleitung',
    actions: 'Menü',
    retryLoad: 'Erneut versuchen',
    playUnsaved: 'Ohne Speichern spielen',
  },
  showClock: 'Uhr anzeigen',
  leaveDaily: 'Zu meinem Spiel',
  abandonQuestion: 'Dieses Spiel aufgeben?',
  abandonKeys: (key) => `${key} bestätigt; mit jeder anderen Taste spielst du weiter`,
  keepPlaying: 'Weiterspielen',
  unfinishedDaily: (date) => `Dein Tagesspiel vom ${date} ist noch offen`,
  finishDay: (date) => `Spiel vom ${date} fortsetzen`,
  playToday: 'Zum Spiel von heute',
  copies: {
    question: (here, other) =>
      here
        ? `Zug ${here} auf diesem Gerät oder Zug ${other}?`
        : `Du hast noch ein Spiel bei Zug ${other}`,
    stay: (here) => (here ? `Bei ${here} bleiben` : 'Hier bleiben'),
    go: (other) => `Zu Zug ${other}`,
    kept: 'Das andere findest du unter „Offene Spiele“',
  },
  unfinished: {
    progress: (moves, time) => `${counted(moves, 'Zug', 'Züge')} in ${time}`,
    resume: 'Fortsetzen',
    giveUp: 'Aufgeben',
    keep: 'Behalten',
    none: 'Kein anderes Spiel ist offen',
  },
  notSaved: 'Nicht gespeichert',
  movesLabel: 'Züge',
  timeLabel: 'Zeit',
  scoreLabel: 'Punkte',
  wonLabel: 'Siege',
  wonOfPlayed: (won, played) => `${won} von ${played}`,
  homeLabel: 'Abgelegte Karten',
  standingLabel: 'Spielstand',
  verdictLabel: 'Lösbar',
  verdicts: { winnable: 'Ja', unwinnable: 'Nein', unknown: 'Unklar', thinking: '…' },
  keyHelp: {
    walk: 'Stapel wählen',
    climb: 'Mehr oder weniger Karten',
    select: 'Nehmen, ablegen',
    jump: 'Zur Spalte springen',
  },

  thinking: 'Ich überlege…',
  hint: (move) => `Tipp: ${move}`,
  guess: (move) => `Nur eine Vermutung: ${move}`,
  fairHint: (move, chance) => `Tipp: ${move}. Gewinnchance: ${chance}`,
  advice: (card, more, from, to) => `${run(card, more)} von ${from} auf ${to}`,
  adviceToPair: (card, from, other, otherFrom) =>
    `${card} (${from}) mit ${other} (${otherFrom}) entfernen`,
  adviceToDraw: 'vom Talon ziehen',
  adviceToTurnOver: 'die Ablage umdrehen',
  winnable: 'Ja, dieses Spiel ist noch zu gewinnen',
  unwinnable: 'Dieses Spiel ist von hier aus nicht zu gewinnen',
  undecided: 'Unklar: Der Suche ging die Zeit aus',
  noGuess: 'Kein sinnvoller Zug rechtzeitig gefunden',
  stuck: 'Es gibt keinen sinnvollen Zug mehr',
  rewound: (moves) => `${counted(moves, 'Zug', 'Züge')} zurück: Hier ist es noch zu gewinnen`,
  neverWinnable: 'Dieses Spiel ließ sich schon zu Beginn nicht gewinnen',
  noRewind: 'Keine frühere Stellung ist nachweislich lösbar',
  review: {
    working: 'Analyse läuft …',
    stop: 'Anhalten',
    stopped: 'Die Analyse wurde vorzeitig angehalten.',
    graph: 'Das Spiel, Zug für Zug',
    previous: 'Voriger Zug',
    next: 'Nächster Zug',
    nextMistake: 'Nächster Fehler',
    tryFromHere: 'Ab hier spielen',
    playingOn: (move) => `Weiter ab Zug ${move}, mit Hilfe`,
    moveNumber: (move) => `Zug ${move}`,
    moveOf: (move, moves) => `Zug ${move} von ${moves}`,
    end: 'Endstellung',
    chance: (chance) => `Gewinnchance: ${chance}`,
    played: (move) => `Gespielt: ${move}.`,
    better: (move) => `Besser: ${move}.`,
    keeps: (move) => `Noch zu gewinnen mit: ${move}.`,
    sequence: (moves) => moves.join(', dann '),
    inaccuracy: 'Ungenauigkeit',
    mistake: 'Fehler',
    blunder: 'Patzer',
    badLuck: 'Pech',
    hindsight: 'Im Rückblick verloren',
    losingMove: 'Verlustzug',
    mistakes: (count) => `${counted(count, 'Zug hat', 'Züge haben')} Chancen gekostet.`,
    flawless: 'Fehlerfrei gespielt.',
    blameless: 'Dieses Spiel ging ohne eigenen Fehler verloren.',
    neverWinnable: 'Es war von Anfang an nicht zu gewinnen.',
    lostAt: (move) => `Mit Zug ${move} war das Spiel verloren.`,
    lostInHindsight: (move) => `Im Rückblick war es mit Zug ${move} verloren.`,
    stillWinnable: 'Das Spiel war noch zu gewinnen.',
    undecided: 'Die Suche konnte nicht klären, ob oder wo das Spiel verloren ging.',
  },

  winTitle: 'Gewonnen!',
  helpedWin: 'Mit Hilfe',
  best: (value) => `Rekord ${value}`,
  newBest: 'Neuer Rekord',
  nextDaily: (wait) => `Nächstes Tagesspiel in ${wait}`,
  statisticName: lookUp({
    played: 'Spiele',
    won: 'Siege',
    winRate: 'Siegquote',
    helped: 'Siege mit Hilfe',
    streak: 'Serie',
    bestStreak: 'Längste Serie',
    bestTimeMs: 'Bestzeit',
    fewestMoves: 'Wenigste Züge',
    bestScore: 'Meiste Punkte',
    balance: 'Kontostand',
    dailyStreak: 'Tagesserie',
    daysWon: 'Tagessiege',
  }),
  noGames: 'Hier erscheinen deine Ergebnisse.',
  recentGames: 'Letzte Spiele',
  gameWon: 'Gewonnen',
  gameLost: 'Verloren',
  recentTimes: 'Zeiten der letzten Siege',
  resetBalance: 'Kontostand zurücksetzen',
  previousMonth: 'Voriger Monat',
  nextMonth: 'Nächster Monat',
  dayWon: 'gewonnen',
  dayStarted: 'begonnen',
  calendarHelp: 'Wähle einen Tag zum Spielen. Für die Serie zählt nur ein Sieg am selben Tag.',
  firstWeekday: 1,

  close: 'Schließen',
  filterActions: 'Befehl suchen',
  noActions: 'Kein Befehl passt',
  dealNumber: 'Spielnummer',
  badDealNumber: 'Gib eine ganze Zahl von 1 bis 2.147.483.647 ein',
  deal: 'Spiel starten',
  dealWarning: 'Das laufende Spiel wird aufgegeben.',
  fromNextDeal: 'Ab dem nächsten Spiel',
  lockedByHost: 'Von dieser Anwendung festgelegt',
  settingName: lookUp({
    draw: 'Karten ziehen',
    scoring: 'Wertung',
    passes: 'Durchgänge',
    freeCells: 'Freie Zellen',
    suits: 'Farben',
    theme: 'Tisch',
    deck: 'Kartenbild',
    back: 'Rückseite',
    hand: 'Bedienung',
    hints: 'Tipps',
    clock: 'Uhr anzeigen',
    sound: 'Ton',
    oneTap: 'Mit einem Tippen ablegen',
    autoHome: 'Sichere Karten selbst ablegen',
    winnableOnly: 'Nur lösbare Spiele',
    showVerdict: 'Anzeigen, ob ich noch gewinnen kann',
  }),
  choiceName: lookUp({
    felt: 'Filz',
    midnight: 'Nacht',
    wine: 'Weinrot',
    paper: 'Papier',
    classic: 'Klassisch',
    'four-colour': 'Vierfarbig',
    rings: 'Ringe',
    lattice: 'Gitter',
    waves: 'Wellen',
    plain: 'Schlicht',
    right: 'Rechts',
    left: 'Links',
    none: 'Keine',
    standard: 'Normal',
    vegas: 'Vegas',
    unlimited: 'Unbegrenzt',
    perfect: 'Allwissend',
    fair: 'Ehrlich',
  }),
  hintHelp:
    'Für Tipps kennt der Computer alle Karten. Ein Sieg mit Hilfe zählt, aber nicht als Rekord.',
  verdictHelp: 'Das gilt als Hilfe: Ein Sieg zählt dann nicht als Rekord.',
  fairHintHelp:
    'Ehrliche Tipps nutzen nur Karten, die du schon gesehen hast. Ein Sieg mit Hilfe zählt, aber nicht als Rekord.',
  keysTitle: 'Tasten',
  escapeHelp: 'Karten zurücklegen',

  games: {
    klondike: {
      title: 'Klondike',
      variant: (draw) => `${draw} ziehen`,
      pileName: pileNameBySuit,
      scoringHelp: (scoring) =>
        scoring === 'vegas'
          ? 'Ein Spiel kostet 52, jede Karte auf dem Zielstapel bringt 5. Dein Kontostand läuft von Spiel zu Spiel weiter.'
          : 'Eine Karte auf dem Zielstapel bringt 10 Punkte, eine aufgedeckte oder von der Ablage angelegte 5. Zurückholen und das Umdrehen der Ablage können Punkte kosten.',
      rules: illustrated('klondike', [
        BUILD_UP,
        'Spalten werden abwärts gebaut, abwechselnd rot und schwarz. Folgen lassen sich als Ganzes verschieben.',
        'Auf eine leere Spalte darf nur ein König.',
        'Tippe auf den Talon, um zu ziehen. Ist er leer, dreht ein weiteres Tippen die Ablage um.',
        DRAG_OR_TAP,
      ]),
    },
    convergence: {
      title: 'Convergence',
      variant: cells,
      pileName(kind, number) {
        if (kind === 'up') return `${suitAt(number)} aufwärts`;
        return kind === 'down' ? `${suitAt(number)} abwärts` : pileName(kind, number);
      },
      rules: illustrated('convergence', [
        'Jede Farbe hat zwei Zielstapel. Einer wächst vom Ass aufwärts, der andere vom König abwärts. Treffen sie sich bei allen Farben, hast du gewonnen.',
        'Jeder Zielstapel zeigt, welche Karte er erwartet. Die letzte Karte einer Farbe passt auf beide und kommt auf den aufsteigenden, wenn du nicht selbst wählst.',
        'Spalten werden abwärts und farbrein gebaut. Auf eine leere Spalte darf jede Karte, auf den absteigenden Zielstapel eine ganze Folge.',
        RUN_LIMIT,
        'Ein Tippen legt eine Karte ab; du kannst sie auch verschieben. Convergence wurde von Cheery Chimp erfunden.',
      ]),
    },
    freeCell: {
      title: 'FreeCell',
      variant: cells,
      pileName: pileNameBySuit,
      rules: illustrated('freeCell', [
        BUILD_UP,
        'Spalten werden abwärts gebaut, abwechselnd rot und schwarz. Auf eine leere Spalte darf jede Karte.',
        RUN_LIMIT,
        DRAG_OR_TAP,
      ]),
    },
    spider: {
      title: 'Spider',
      variant: (suits) => counted(suits, 'Farbe', 'Farben'),
      actions: { draw: 'Reihe austeilen' },
      rules: illustrated('spider', [
        'Eine Folge vom König bis zum Ass in einer Farbe verlässt den Tisch. Mit acht solchen Folgen hast du gewonnen.',
        'Spalten werden abwärts gebaut, unabhängig von der Farbe. Nur Karten einer Farbe lassen sich zusammen verschieben. Auf eine leere Spalte darf jede Karte.',
        'Tippe auf den Talon, um jeder Spalte eine Karte zu geben. Dabei darf keine Spalte leer sein.',
        'Du beginnst mit 500 Punkten. Ein Zug kostet 1, eine vollständige Folge bringt 100.',
      ]),
    },
    pyramid: {
      title: 'Pyramide',
      homeLabel: 'Abgeräumte Karten',
      pileName: pileNameInRows([1, 2, 3, 4, 5, 6, 7]),
      refusals: { 'not-a-pair': ({ card, onto }) => `${card} und ${onto} ergeben nicht 13` },
      rules: illustrated('pyramid', [
        'Entferne Paare freier Karten, die zusammen 13 ergeben. Frei ist eine Karte, auf der keine andere liegt. Räume die Pyramide ab, um zu gewinnen.',
        'Das Ass zählt 1, der Bube (J) 11 und die Dame (Q) 12.',
        'Der König zählt 13 und wird allein entfernt.',
        'Auch die obersten Karten von Talon und Ablage sind frei. Beim Ziehen kommt die oberste Karte des Talons auf die Ablage. Du hast drei Durchgänge.',
      ]),
    },
    triPeaks: {
      title: 'TriPeaks',
      homeLabel: 'Abgeräumte Karten',
      pileName: pileNameInRows([3, 6, 9, 10]),
      rules: illustrated('triPeaks', [
        'Spiele eine freie Karte, die einen Wert über oder unter der obersten Karte der Ablage liegt. Die Farbe ist egal. Räume alle drei Gipfel ab, um zu gewinnen.',
        'König und Ass sind Nachbarn.',
        'Passt nichts, tippe auf den Talon. Du hast nur einen Durchgang.',
        'Karten in Folge bringen 100, 300, 500 Punkte und immer mehr, bis du ziehst. Die Gipfel bringen 500, 1.000 und 5.000.',
      ]),
    },
  },
};
