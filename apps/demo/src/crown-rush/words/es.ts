import type { Words } from './en';

const RANKS = 'as dos tres cuatro cinco seis siete ocho nueve diez jota reina rey'.split(' ');
const PLURALS =
  'ases doses treses cuatros cincos seises sietes ochos nueves dieces jotas reinas reyes'.split(
    ' ',
  );
const SUITS = { spades: 'picas', hearts: 'corazones', diamonds: 'diamantes', clubs: 'tréboles' };
const REFUSALS: Record<string, string> = {
  drawn: 'Ya has robado.',
  'not-drawn': 'Toma una carta antes de descartar.',
  'out-of-turn': 'No es tu turno.',
};

/** Translated by a language model. */
export const es: Words = {
  name: (player) => player.replace('Player', 'Jugador'),
  card: ({ value, suit }) =>
    `${value === 11 || value === 12 ? 'la' : 'el'} ${RANKS[value - 1]} de ${SUITS[suit]}`,
  triple: (value) => `tres ${PLURALS[value - 1]}`,

  rules: 'Toma una carta y descarta otra. Gana quien reúna primero tres del mismo valor.',
  mode: 'Modo de juego',
  modes: { bots: 'Bots', 'hot-seat': 'Por turnos', tabs: 'Pestañas' },
  modeNotes: {
    bots: 'Tú contra la máquina. Cada bot solo ve su propia mano.',
    'hot-seat': 'Todos comparten este dispositivo. Las manos se ocultan al pasarlo.',
    tabs: 'Una pestaña por persona. Esta lleva la partida y puede verlo todo.',
  },
  size: 'Número de jugadores',
  players: (count) => `${count} personas`,
  deal: 'Repartir',
  openRoom: 'Abrir una sala',

  againstBots: 'Contra bots',
  handOf: (who) => `Mano de ${who}`,
  passTo: (who) => `Pasa el dispositivo a ${who}`,
  lookAway: 'Los demás, que no miren.',
  showCards: (who) => `Ver las cartas de ${who}`,
  playAgain: 'Jugar otra vez',
  leave: 'Salir',
  leaveTitle: '¿Terminar la partida?',
  leaveWarning: 'Si sales, no se podrá reanudar.',
  hostLeaveWarning: 'Esta pestaña lleva la partida, así que termina para todos.',
  stay: 'Seguir jugando',
  endMatch: 'Terminar',

  yourMoves: 'Tus jugadas',
  yourHand: (cards) => `Tu mano: ${cards}`,
  draw: 'Robar',
  take: 'Tomar',
  drawFrom: (count) => `Robar, ${count} en el mazo`,
  takeCard: (card) => `Tomar ${card}`,
  takeNothing: 'Tomar, no hay descartes',
  discardCard: (card) => `Descartar ${card}`,
  away: (who) => `${who} (ausente)`,

  goal: 'Reúne tres del mismo valor.',
  youDid: {
    draw: (card) => `Has robado ${card}.`,
    take: (card) => `Has tomado ${card}.`,
    discard: (card) => `Has descartado ${card}.`,
  },
  theyDid: {
    draw: (who) => `${who} ha robado del mazo.`,
    take: (who) => `${who} ha tomado el descarte.`,
    discard: (who, card) => `${who} ha descartado ${card}.`,
  },
  reshuffled: 'Se ha barajado el mazo.',
  yourTurn: 'Tu turno: roba o toma.',
  discardNow: 'Descarta una carta.',
  toPlay: (who) => `Turno de ${who}.`,
  tabAway: (who) => `La pestaña de ${who} no está.`,
  youWin: (triple) => `¡Ganas con ${triple}!`,
  theyWin: (who, triple) => `¡${who} gana con ${triple}!`,
  refusal: ({ code, rule }) => REFUSALS[rule ?? code] ?? 'Esa jugada no es posible.',

  joining: 'Entrando en la sala…',
  youAre: (who) => `Eres ${who}`,
  waiting: (count) => (count === 1 ? 'Falta 1 jugador.' : `Faltan ${count} jugadores.`),
  hostSeesAll:
    'La pestaña de Jugador 1 lleva la partida y puede verlo todo. Las demás solo reciben su propia vista.',
  openTab: 'Abrir otra pestaña',
  asHost: (who) => `${who}, anfitrión`,
  asGuest: (who) => `${who}, invitado`,
  newMatch: 'Preparar otra partida',
  full: 'Esta sala está llena',
  allPresent: 'Todos los puestos están ocupados por otras pestañas.',
  someAway:
    'Todos los puestos tienen dueño, pero falta alguien. El anfitrión puede darte su puesto.',
  askFor: (who) => `Pedir el puesto de ${who}`,
  asked: (who) => `Esperando a que el anfitrión te dé el puesto de ${who}.`,
  refused: 'El anfitrión ha dicho que no.',
  seatRequest: (who) => `Una pestaña nueva pide el puesto de ${who} y vería esa mano.`,
  allow: 'Permitir',
  refuse: 'Rechazar',
  problems: {
    'bad-code': {
      title: 'Ese enlace no es de una sala',
      detail: '«room» debe tener ocho caracteres, 0–9 y a–f. Puede que el enlace esté cortado.',
    },
    unsupported: {
      title: 'Aquí no se puede jugar entre pestañas',
      detail: 'Hacen falta Web Locks, que los navegadores solo ofrecen con HTTPS y en localhost.',
    },
    missing: {
      title: 'Ninguna pestaña lleva esta sala',
      detail:
        'Una sala solo funciona en el navegador que la abrió, mientras siga abierta su pestaña.',
    },
    silent: {
      title: 'La pestaña del anfitrión no responde',
      detail:
        'Puede que el navegador la haya suspendido. Cambia a esa pestaña y vuelve, y el juego seguirá.',
    },
    closed: {
      title: 'La pestaña que llevaba la partida se ha cerrado',
      detail: 'Si solo se está recargando, el juego seguirá en un momento.',
    },
    ended: { title: 'El anfitrión ha terminado la partida', detail: 'Esta sala está cerrada.' },
  },
};
