import { english } from '../messages/english';
import { rowAndPlace } from '../messages/rows';
import type { Locale } from '../messages/types';
import { counter, illustrated, keyNamer, listed, lookUp, pileNamer } from './wording';

const counted = counter('es');
const cardCount = (count: number): string => counted(count, 'carta', 'cartas');
const remaining = (count: number): string => `${count === 1 ? 'Queda' : 'Quedan'} ${count}`;
const run = (card: string, more: number): string => (more ? `${card} y ${more} más` : card);

const SUITS = { spades: 'picas', hearts: 'corazones', diamonds: 'diamantes', clubs: 'tréboles' };
const suitAt = (number: number): string => Object.values(SUITS)[number - 1] ?? '';
const rankName = lookUp({ A: 'as', J: 'jota', Q: 'reina', K: 'rey' });

const pileName = pileNamer({
  tableau: 'Columna',
  foundation: 'Base',
  cell: 'Celda',
  stock: 'Mazo',
  waste: 'Descarte',
  discard: 'Retiradas',
  reserve: 'Reserva',
});
const pileNameBySuit: Locale['pileName'] = (kind, number) =>
  kind === 'foundation' ? `Base de ${suitAt(number)}` : pileName(kind, number);
const pileNameInRows =
  (rows: number[]): Locale['pileName'] =>
  (kind, number) => {
    const [row, place] = rowAndPlace(number, rows);
    return number ? `Fila ${row} carta ${place}` : pileName(kind, number);
  };

const cells = (count: number): string => counted(count, 'celda', 'celdas');
const BUILD_UP = 'Forma cada base con un solo palo, del as al rey. Completa las cuatro para ganar.';
const DRAG_OR_TAP =
  'Arrastra las cartas, o tócalas y luego toca un montón. Un segundo toque las envía.';
const RUN_LIMIT =
  'En cada celda cabe una carta. Entre columnas puedes mover una carta más que celdas libres tengas, y el doble por cada otra columna vacía.';

/**
 * Spanish, for every game. It was translated by a language model.
 * @example <Klondike messages={es} />
 */
export const es: Locale = {
  locale: 'es',
  instructions:
    'Las flechas cambian de montón y recorren una escalera. Intro toma y suelta las cartas; dos veces, las envía. Los números saltan a una columna. El tabulador lleva al estado de la partida.',
  cardName: ({ rank, suit }) => `${rankName(rank)} de ${SUITS[suit]}`,
  // The status line uses the letters that the cards themselves bear.
  cardShort: english.cardShort,
  pileName,
  keyName: keyNamer({ Enter: 'Intro', Space: 'Espacio', Backspace: 'Retroceso', Shift: 'Mayús' }),
  time: english.time,
  dealName: (deal, isDaily) =>
    isDaily ? 'Partida del día' : deal ? `Partida n.º ${deal}` : 'Partida preparada',

  cursor: (pile, cards, faceDown) =>
    `${pile} · ${cards.join(' ') || (faceDown ? cardCount(faceDown) : 'sin cartas')}`,
  pileContents: (pile, cards, faceDown) =>
    `${pile}: ${[...(faceDown ? [`${faceDown} boca abajo`] : []), ...cards].join(', ') || 'sin cartas'}`,
  selection: (card, more) => `Selección: ${run(card, more)}`,
  wants: (card) => `espera ${card}`,
  covered: 'tapada',
  redealsLeft: (count) => (count ? `${counted(count, 'vuelta', 'vueltas')} más` : 'última vuelta'),
  carrying: (card, more) => `Moviendo ${run(card, more)}`,
  targets: (piles) => (piles.length ? `Cabe en ${listed('es', piles)}` : 'No cabe en ningún sitio'),
  putBack: 'Cartas devueltas',
  moved: (card, more, pile) => `${run(card, more)} a ${pile}`,
  paired: (card, other) => `Pareja retirada: ${card} y ${other}`,
  revealed: (card) => `Queda libre ${card}`,
  revealedAt: (card, pile) => `Queda libre ${card} en ${pile}`,
  dealtRow: (cards, left) => `Repartidas: ${cards.join(', ')}. ${remaining(left)}`,
  completedRun: (card) => `Escalera completa desde ${card}`,
  scored: (score) => `Puntos: ${score}`,
  noMoves: 'No quedan jugadas',
  drew: (cards, left) => `Has robado ${cards.join(', ')}. ${remaining(left)}`,
  turnedOver: 'El descarte vuelve al mazo',
  reshuffled: 'Cartas barajadas y repartidas de nuevo',
  undone: (what) => `Deshecho: ${what}`,
  dealt: (deal) => `Nueva partida. ${deal}`,
  resumed: 'De vuelta en tu partida',
  finishing: 'Las demás cartas suben solas',
  autoStopped: 'Subida detenida',
  won: (moves, time) => `Has ganado en ${counted(moves, 'jugada', 'jugadas')} y ${time}`,
  dealAgain: (key) => `${key} reparte de nuevo`,
  paused: 'En pausa',
  loading: 'Cargando…',
  loadFailed: 'No se pudo cargar tu partida',
  saveFailed: 'Tu partida no se está guardando',
  saveDamaged: 'Se apartó una partida guardada que estaba dañada',
  saveTooNew: 'Tus datos son de una versión más reciente, así que esta partida no se guarda',
  notProvedWinnable: 'No se halló a tiempo una partida con solución; puede que esta no la tenga',
  badLayout: 'No se pudo colocar esa partida',
  unavailable: 'No se pudo cargar. Inténtalo de nuevo',
  stillUnavailable: 'Sigue sin cargar. Recarga la página',
  refusals: {
    'unknown-pile': () => 'Ese montón no existe',
    'same-pile': () => 'Las cartas ya están ahí',
    'empty-pile': () => 'Ese montón está vacío',
    'bad-count': () => 'No se puede mover ese número de cartas',
    'closed-pile': ({ card }) => `${card} no puede ir ahí`,
    'one-at-a-time': () => 'Ahí las cartas van de una en una',
    'wrong-rank': ({ card, onto }) => `${card} no va sobre ${onto}`,
    'wrong-foundation': ({ card }) => `${card} va en la base de su palo`,
    'out-of-order': ({ card, wanted }) => `Esa base espera ${wanted}, no ${card}`,
    'nowhere-to-go': ({ card }) => `${card} no cabe en ningún sitio`,
    'not-in-play': () => 'No hay ninguna partida en juego',
    'face-down': () => 'Una carta boca abajo no se puede mover',
    'top-card-only': () => 'De ahí solo se juega la carta de arriba',
    'not-a-run': ({ card }) => `Las cartas sobre ${card} no forman escalera`,
    'stays-home': ({ card }) => `${card} solo vuelve si deshaces`,
    'wrong-colour': ({ card, onto }) => `${card} no va sobre ${onto}: alterna rojo y negro`,
    'wrong-suit': ({ card, onto }) => `${card} no va sobre ${onto}: sigue el palo`,
    'king-only': () => 'Solo un rey puede ocupar una columna vacía',
    'stays-empty': () => 'Un hueco se queda vacío',
    'no-building': () => 'Una carta solo puede ir a un hueco',
    'not-outranked': ({ card }) => `Ninguna carta de su palo supera a ${card}`,
    'no-redeals-left': () => 'No quedan más repartos',
    'cell-taken': ({ onto }) => `Esa celda ya tiene ${onto}`,
    'run-too-long': ({ limit }) => `Solo hay sitio para mover ${cardCount(limit)}`,
    'stock-not-empty': () => 'El descarte solo vuelve al mazo cuando este se acaba',
    'nothing-to-draw': () => 'No quedan cartas que robar',
    'no-passes-left': () => 'El descarte ya no puede volver al mazo',
    'empty-column': () => 'Llena antes todas las columnas vacías',
    covered: () => 'Esa carta sigue tapada',
    'not-a-pair': ({ card, onto }) => `${card} y ${onto} no son pareja`,
    'needs-a-pair': ({ card }) => `${card} solo se retira en pareja`,
    'not-allowed': () => 'Esa jugada no está permitida',
    'bad-move': () => 'Eso no es una jugada',
    'bad-deal': () => 'Esa partida no existe',
    'too-many-moves': () => 'Hay demasiadas jugadas',
  },

  actions: {
    draw: 'Robar',
    undo: 'Deshacer',
    redo: 'Rehacer',
    hint: 'Pista',
    auto: 'Subir',
    verdict: '¿Aún puedo ganar?',
    rewind: 'Volver a la última posición ganable',
    review: 'Análisis',
    finish: 'Terminar',
    newGame: 'Nueva partida',
    restart: 'Repetir esta partida',
    daily: 'Partida del día',
    calendar: 'Calendario',
    chooseDeal: 'Elegir partida',
    unfinished: 'Partidas sin terminar',
    keepCopy: 'Seguir en esta partida',
    otherCopy: 'Ir a la otra partida',
    clock: 'Ocultar el reloj',
    settings: 'Ajustes',
    statistics: 'Estadísticas',
    help: 'Cómo jugar',
    actions: 'Menú',
    retryLoad: 'Reintentar',
    playUnsaved: 'Jugar sin guardar',
  },
  showClock: 'Mostrar el reloj',
  leaveDaily: 'Mi partida',
  abandonQuestion: '¿Abandonar esta partida?',
  abandonKeys: (key) => `${key} confirma; con cualquier otra tecla sigues jugando`,
  keepPlaying: 'Seguir jugando',
  unfinishedDaily: (date) => `No has terminado la partida del ${date}`,
  finishDay: (date) => `Terminar la del ${date}`,
  playToday: 'Jugar la partida de hoy',
  copies: {
    question: (here, other) =>
      here
        ? `¿Jugada ${here}, en este dispositivo, o jugada ${other}?`
        : `Tienes otra partida en la jugada ${other}`,
    stay: (here) => (here ? `Seguir en la ${here}` : 'Seguir aquí'),
    go: (other) => `Ir a la ${other}`,
    kept: 'La otra queda en Partidas sin terminar',
  },
  unfinished: {
    progress: (moves, time) => `${counted(moves, 'jugada', 'jugadas')} en ${time}`,
    resume: 'Continuar',
    giveUp: 'Abandonar',
    keep: 'Conservar',
    none: 'No hay más partidas sin terminar',
  },
  notSaved: 'Sin guardar',
  movesLabel: 'Jugadas',
  timeLabel: 'Tiempo',
  scoreLabel: 'Puntos',
  wonLabel: 'Ganadas',
  wonOfPlayed: (won, played) => `${won} de ${played}`,
  homeLabel: 'Cartas subidas',
  standingLabel: 'Estado de la partida',
  verdictLabel: 'Ganable',
  verdicts: { winnable: 'Sí', unwinnable: 'No', unknown: 'Quizá', thinking: '…' },
  keyHelp: {
    walk: 'Elegir montón',
    climb: 'Más o menos cartas',
    select: 'Tomar, soltar, enviar',
    jump: 'Ir a una columna',
  },

  thinking: 'Pensando…',
  hint: (move) => `Pista: ${move}`,
  guess: (move) => `Sin garantía: ${move}`,
  fairHint: (move, chance) => `Pista: ${move}. Probabilidad de ganar: ${chance}`,
  advice: (card, more, from, to) => `${run(card, more)}, de ${from} a ${to}`,
  adviceToPair: (card, from, other, otherFrom) =>
    `empareja ${card} (${from}) con ${other} (${otherFrom})`,
  adviceToDraw: 'roba del mazo',
  adviceToTurnOver: 'devuelve el descarte al mazo',
  winnable: 'Sí, esta partida aún se puede ganar',
  unwinnable: 'Esta partida ya no se puede ganar',
  undecided: 'No se sabe: la búsqueda se quedó sin tiempo',
  noGuess: 'No se halló a tiempo ninguna jugada útil',
  stuck: 'No quedan jugadas útiles',
  rewound: (moves) => `${counted(moves, 'jugada', 'jugadas')} atrás, donde aún se puede ganar`,
  neverWinnable: 'Esta partida no tenía solución desde el principio',
  noRewind: 'No consta que ninguna posición anterior se pueda ganar',
  review: {
    working: 'Analizando…',
    stop: 'Detener',
    stopped: 'El análisis se detuvo antes de terminar.',
    graph: 'La partida, jugada a jugada',
    previous: 'Jugada anterior',
    next: 'Jugada siguiente',
    nextMistake: 'Siguiente fallo',
    tryFromHere: 'Probar desde aquí',
    playingOn: (move) => `Sigues desde la jugada ${move}, con ayuda`,
    moveNumber: (move) => `Jugada ${move}`,
    moveOf: (move, moves) => `Jugada ${move} de ${moves}`,
    end: 'Última posición',
    chance: (chance) => `Opciones de ganar: ${chance}`,
    played: (move) => `Jugaste: ${move}.`,
    better: (move) => `Mejor: ${move}.`,
    keeps: (move) => `Aún se ganaba con: ${move}.`,
    sequence: (moves) => moves.join(', luego '),
    inaccuracy: 'Imprecisión',
    mistake: 'Fallo',
    blunder: 'Fallo grave',
    badLuck: 'Mala suerte',
    hindsight: 'Perdida en retrospectiva',
    losingMove: 'Jugada perdedora',
    mistakes: (count) => `${counted(count, 'jugada redujo', 'jugadas redujeron')} tus opciones.`,
    flawless: 'No cometiste ningún fallo.',
    blameless: 'Esta partida se perdió sin ningún fallo tuyo.',
    neverWinnable: 'El reparto no se podía ganar.',
    lostAt: (move) => `La jugada ${move} perdió la partida.`,
    lostInHindsight: (move) => `En retrospectiva, se perdió en la jugada ${move}.`,
    stillWinnable: 'La partida aún se podía ganar.',
    undecided: 'La búsqueda no pudo aclarar si la partida se perdió, ni dónde.',
  },

  winTitle: '¡Has ganado!',
  helpedWin: 'Con ayuda',
  best: (value) => `Récord: ${value}`,
  newBest: 'Nuevo récord',
  nextDaily: (wait) => `Próxima partida del día en ${wait}`,
  statisticName: lookUp({
    played: 'Partidas',
    won: 'Ganadas',
    winRate: 'Victorias',
    helped: 'Ganadas con ayuda',
    streak: 'Racha',
    bestStreak: 'Mejor racha',
    bestTimeMs: 'Mejor tiempo',
    fewestMoves: 'Menos jugadas',
    bestScore: 'Mejor puntuación',
    balance: 'Saldo',
    dailyStreak: 'Días seguidos',
    daysWon: 'Días ganados',
  }),
  noGames: 'Tus resultados aparecerán aquí.',
  recentGames: 'Últimas partidas',
  gameWon: 'Ganada',
  gameLost: 'Perdida',
  recentTimes: 'Tiempos de las últimas victorias',
  resetBalance: 'Poner el saldo a cero',
  previousMonth: 'Mes anterior',
  nextMonth: 'Mes siguiente',
  dayWon: 'ganada',
  dayStarted: 'sin terminar',
  calendarHelp: 'Elige un día para jugar. La racha solo crece si ganas ese mismo día.',
  firstWeekday: 1,

  close: 'Cerrar',
  filterActions: 'Busca una acción',
  noActions: 'Ninguna acción coincide',
  dealNumber: 'Número de partida',
  badDealNumber: 'Escribe un número entero del 1 al 2.147.483.647',
  deal: 'Repartir',
  dealWarning: 'Se abandonará la partida en curso.',
  fromNextDeal: 'Desde la próxima partida',
  lockedByHost: 'Fijado por esta aplicación',
  settingName: lookUp({
    draw: 'Cartas por robo',
    scoring: 'Puntuación',
    passes: 'Vueltas',
    freeCells: 'Celdas libres',
    suits: 'Palos',
    theme: 'Tapete',
    deck: 'Baraja',
    back: 'Reverso',
    hand: 'Mano',
    hints: 'Pistas',
    clock: 'Mostrar el reloj',
    sound: 'Sonido',
    oneTap: 'Un toque envía la carta',
    autoHome: 'Subir las cartas seguras',
    winnableOnly: 'Solo partidas con solución',
    showVerdict: 'Mostrar si aún puedo ganar',
  }),
  choiceName: lookUp({
    felt: 'Fieltro',
    midnight: 'Noche',
    wine: 'Vino',
    paper: 'Papel',
    classic: 'Clásica',
    'four-colour': 'Cuatro colores',
    rings: 'Anillos',
    lattice: 'Celosía',
    waves: 'Olas',
    plain: 'Liso',
    right: 'Derecha',
    left: 'Izquierda',
    none: 'Ninguna',
    standard: 'Normal',
    vegas: 'Vegas',
    unlimited: 'Sin límite',
    perfect: 'Perfectas',
    fair: 'Limpias',
  }),
  hintHelp:
    'Las pistas vienen de un programa que ve todas las cartas. Ganar con ayuda cuenta, pero no marca récord.',
  verdictHelp: 'Cuenta como ayuda, así que ganar no marca récord.',
  fairHintHelp:
    'Las pistas limpias solo usan las cartas que has visto. Ganar con ayuda cuenta, pero no marca récord.',
  keysTitle: 'Teclas',
  escapeHelp: 'Soltar las cartas',

  games: {
    klondike: {
      title: 'Klondike',
      variant: (draw) => `Robo de ${draw}`,
      pileName: pileNameBySuit,
      scoringHelp: (scoring) =>
        scoring === 'vegas'
          ? 'Cada partida cuesta 52 y cada carta subida paga 5. El saldo pasa de una partida a otra.'
          : 'Subir una carta da 10 puntos. Descubrir una, o pasarla del descarte a una columna, da 5. Bajar una o devolver el descarte al mazo puede restar puntos.',
      rules: illustrated('klondike', [
        BUILD_UP,
        'Las columnas bajan alternando rojo y negro, y una escalera se mueve entera.',
        'Solo un rey puede ocupar una columna vacía.',
        'Toca el mazo para robar. Cuando se acabe, tócalo otra vez para recuperar el descarte.',
        DRAG_OR_TAP,
      ]),
    },
    convergence: {
      title: 'Convergence',
      variant: cells,
      pileName(kind, number) {
        if (kind === 'up') return `Subida de ${suitAt(number)}`;
        return kind === 'down' ? `Bajada de ${suitAt(number)}` : pileName(kind, number);
      },
      rules: illustrated('convergence', [
        'Cada palo tiene dos bases. Una sube desde el as y la otra baja desde el rey. Ganas cuando se encuentran en todos los palos.',
        'Cada base indica la carta que espera. La última carta de un palo cabe en las dos, y va a la que sube si no eliges.',
        'Las columnas bajan en el mismo palo, y una vacía admite cualquier carta. La base que baja admite una escalera entera de una vez.',
        RUN_LIMIT,
        'Toca una carta para llevarla a su base, o arrástrala. Convergence es obra de Cheery Chimp.',
      ]),
    },
    freeCell: {
      title: 'Carta blanca',
      variant: cells,
      pileName: pileNameBySuit,
      rules: illustrated('freeCell', [
        BUILD_UP,
        'Las columnas bajan alternando rojo y negro, y una vacía admite cualquier carta.',
        RUN_LIMIT,
        DRAG_OR_TAP,
      ]),
    },
    spider: {
      title: 'Spider',
      variant: (suits) => counted(suits, 'palo', 'palos'),
      actions: { draw: 'Repartir una fila' },
      rules: illustrated('spider', [
        'Una escalera del rey al as de un solo palo sale de la mesa. Completa las ocho para ganar.',
        'Las columnas bajan con cualquier palo, pero solo las cartas de un mismo palo se mueven juntas. Una columna vacía admite cualquier carta.',
        'Toca el mazo para repartir una carta a cada columna. Ninguna puede estar vacía.',
        'Empiezas con 500 puntos. Cada jugada cuesta 1 y cada escalera completa da 100.',
      ]),
    },
    pyramid: {
      title: 'Pirámide',
      homeLabel: 'Cartas retiradas',
      pileName: pileNameInRows([1, 2, 3, 4, 5, 6, 7]),
      refusals: { 'not-a-pair': ({ card, onto }) => `${card} y ${onto} no suman 13` },
      rules: illustrated('pyramid', [
        'Retira parejas de cartas libres que sumen 13. Una carta está libre si nada la tapa. Vacía la pirámide para ganar.',
        'El as vale 1, la jota 11 y la reina 12.',
        'El rey vale 13 y se retira solo.',
        'Las cartas de arriba del mazo y del descarte también están libres. Roba para pasar una. Puedes dar tres vueltas al mazo.',
      ]),
    },
    triPeaks: {
      title: 'TriPeaks',
      homeLabel: 'Cartas retiradas',
      pileName: pileNameInRows([3, 6, 9, 10]),
      rules: illustrated('triPeaks', [
        'Toca una carta libre que esté justo por encima o por debajo de la del descarte, de cualquier palo. Vacía los tres picos para ganar.',
        'El rey y el as son vecinos.',
        'Si nada encaja, toca el mazo para robar. Solo tienes una vuelta.',
        'Las cartas seguidas dan 100, 300, 500 puntos y así hasta que robes. Los picos dan 500, 1000 y 5000.',
      ]),
    },
  },
};
