import type { Rank, Suit } from '#core/cards/card';
import type { HelpWords, PileTerm, RuleWords, SuitRule } from '../messages/ruleTypes';
import { capital, counter, listed, speller } from './wording';

const counted = counter('es');
const number = speller('una dos tres cuatro cinco seis siete ocho nueve');

export const SUITS: Record<Suit, string> = {
  spades: 'picas',
  hearts: 'corazones',
  diamonds: 'diamantes',
  clubs: 'tréboles',
};

/** One such pile, and all of them. */
const PILES: Record<PileTerm, [one: string, all: string]> = {
  column: ['una columna', 'las columnas'],
  fan: ['un abanico', 'los abanicos'],
  cell: ['una celda', 'las celdas'],
  foundation: ['una base', 'las bases'],
  discard: ['la pila de retiradas', 'la pila de retiradas'],
  waste: ['el descarte', 'el descarte'],
  hole: ['el agujero', 'el agujero'],
  reserve: ['la reserva', 'la reserva'],
  stock: ['el mazo', 'el mazo'],
  layout: ['la mesa', 'la mesa'],
};

const one = (pile: PileTerm): string => PILES[pile][0];
const all = (pile: PileTerm): string => PILES[pile][1];
const bare = (phrase: string): string => phrase.replace(/^\S+ /, '');
const each = (pile: PileTerm): string => one(pile).replace(/^una? /, 'cada ');
const of = (pile: PileTerm): string => `de ${one(pile)}`.replace('de el ', 'del ');
const to = (pile: PileTerm): string => `a ${one(pile)}`.replace('a el ', 'al ');
/** The ending of an adjective that agrees with the pile. */
const ending = (pile: PileTerm): string => (/^(una|la) /.test(one(pile)) ? 'a' : 'o');
const empty = (pile: PileTerm): string => `${one(pile)} vací${ending(pile)}`;

const COURTS: Partial<Record<Rank, [one: string, all: string]>> = {
  A: ['un as', 'los ases'],
  J: ['una jota', 'las jotas'],
  Q: ['una reina', 'las reinas'],
  K: ['un rey', 'los reyes'],
};
const aRank = (rank: Rank): string => COURTS[rank]?.[0] ?? `un ${rank}`;
const ranks = (rank: Rank): string => COURTS[rank]?.[1] ?? `los ${rank}`;

const cardCount = (count: number): string => `${number(count)} carta${count === 1 ? '' : 's'}`;

const IN_SUITS: Record<SuitRule, string> = {
  same: ', en el mismo palo',
  alternating: ', alternando rojo y negro',
  any: ', con cualquier palo',
  unknown: '',
};

export const byRule: RuleWords = {
  suitFoundation: (suit, copy) => `Base de ${SUITS[suit]}${copy ? ` ${copy}` : ''}`,
  placeInRow: (row, place) => `Fila ${row} carta ${place}`,
  startsWith: (rank) => `sin cartas, empieza con ${aRank(rank)}`,
  followed: (card, from, onto) => `${card} pasa de ${from} a ${onto}`,

  deal: 'Repartir cartas',
  adviceToDeal: 'reparte del mazo',
  nothingToDeal: 'No quedan cartas que repartir',
  redeal: 'Barajar',
  adviceToRedeal: 'baraja y reparte de nuevo',
  timesLeft: (count) => (count ? `${counted(count, 'vez', 'veces')} más` : 'ya no se puede'),
  redealsLeft: (count) =>
    count ? `Puedes barajar ${counted(count, 'vez', 'veces')} más` : 'Ya no puedes barajar más',

  clearedLabel: 'Cartas retiradas',
  discardedLabel: 'Cartas retiradas',
  inOrderLabel: 'Cartas en orden',
  finishing: 'Las demás cartas se juegan solas',

  onePassOnly: 'Solo tienes una vuelta al mazo',
  staysThere: (card) => `${card} no se puede sacar de ahí`,
  onlyOnto: (pile) => `Las cartas solo van ${to(pile)}`,
  notNeighbours: (card, onto) => `${card} no está justo por encima ni por debajo de ${onto}`,
  notInSuit: (card) => `Las cartas sobre ${card} no forman escalera de un palo`,

  singleCardInstructions:
    'Las flechas cambian de montón. Intro toma y suelta una carta; dos veces, la envía. Los números saltan a un montón. El tabulador lleva al estado de la partida.',
  changeRow: 'Cambiar de fila',

  drawVariant: (cards) => `Robo de ${cards}`,
  cellsVariant: (cells) => counted(cells, 'celda', 'celdas'),
  suitsVariant: (suits) => counted(suits, 'palo', 'palos'),
  scoringHelp: (scoring) =>
    scoring === 'vegas'
      ? 'Cada partida cuesta 52 y cada carta subida paga 5. El saldo pasa de una partida a otra.'
      : 'Subir una carta da 10 puntos. Descubrir una, o pasarla del descarte a una columna, da 5. Bajar una o devolver el descarte al mazo puede restar puntos.',
};

export const howToPlay: HelpWords = {
  fillFoundations: 'Complétalas todas para ganar.',
  allHome: 'Sube todas las cartas a las bases para ganar.',
  allHomeBut: (rank) => `Sube a las bases todas las cartas menos ${ranks(rank)} para ganar.`,
  allDiscarded: 'Retira todas las cartas para ganar.',
  allDiscardedBut: (rank) => `Retira todas las cartas menos ${ranks(rank)} para ganar.`,
  cleared: (pile) => `Vacía ${all(pile)} para ganar.`,
  inRuns: (pile) =>
    `Para ganar, ordena todas las cartas en ${bare(all(pile))} de un solo palo, del rey al as.`,
  decks: (count) => `Se juega con ${number(count)} barajas.`,

  upInSuit: (pile) => `Forma ${each(pile)} con un solo palo, del as al rey.`,
  upFromBase: (pile) => `Forma ${each(pile)} con un solo palo, subiendo; tras el rey viene el as.`,
  baseRank: (pile) =>
    `La primera carta que llega ${to(pile)} fija el valor con el que empiezan las demás.`,
  buildDown: (pile, suits) => `Forma ${all(pile)} en escalera descendente${IN_SUITS[suits]}.`,
  buildUpOrDown: (pile) => `Forma ${all(pile)} subiendo o bajando de uno en uno.`,
  playDown: (pile, suits) =>
    `Lleva una carta ${to(pile)} si está justo por debajo de la que hay allí${IN_SUITS[suits]}.`,
  playUpOrDown: (pile) =>
    `Lleva una carta ${to(pile)} si está justo por encima o por debajo de la que hay allí.`,
  anySuit: 'El palo no importa.',
  kingOnAce: 'Un rey puede ir sobre un as.',
  notOnBase: 'Nada puede ir sobre una carta del valor inicial.',
  wraps: 'El rey y el as son vecinos.',
  doesNotWrap: 'El rey y el as no son vecinos.',
  outranked: (pile) =>
    `Puedes retirar una carta si la de arriba ${of(pile)} es más alta y del mismo palo. El as es la más alta.`,
  oneCard: (pile) => `En ${one(pile)} solo cabe una carta.`,
  oneAtATime: (pile) => `Las cartas van ${to(pile)} de una en una.`,
  noBuilding: (pile) => `Puedes poner una carta en ${empty(pile)}, pero no formar escaleras.`,
  takesNothing: (pile) => `No puedes poner cartas en ${all(pile)}.`,
  freeCell: 'Cada celda libre guarda una carta cualquiera hasta que la necesites.',

  pairsAddUp: (sum) => `Retira parejas de cartas que sumen ${sum}.`,
  pairsOfRank: 'Retira parejas de cartas del mismo valor.',
  pairsMatch: 'Retira las cartas que formen pareja.',
  cardValues: 'El as vale 1, la jota 11, la reina 12 y el rey 13.',
  leavesAlone: (rank) => `${capital(aRank(rank))} no necesita pareja.`,
  someLeaveAlone: 'Algunas cartas no necesitan pareja.',

  topCard: (pile) => `Solo se mueve la carta de arriba ${of(pile)}.`,
  topCardPlays: (pile) =>
    `La carta de arriba ${of(pile)} ${pile === 'foundation' ? 'puede volver al juego' : 'se puede jugar'}.`,
  noCard: (pile) => `No puedes sacar cartas ${of(pile)}.`,
  anyFaceUp: 'Cualquier carta boca arriba se mueve con todas las que tiene encima.',
  inAnyOrder: 'No hace falta que estén en orden.',
  run: 'Solo las cartas en ese orden se mueven juntas.',
  runDown: (suits) => `Solo se mueven juntas las cartas en escalera descendente${IN_SUITS[suits]}.`,
  runUpOrDown: 'Solo se mueven juntas las cartas de valores vecinos.',
  roomToMove: (pile, room) =>
    `Las cartas se mueven de una en una, pero una escalera pasa entera a otr${ending(pile)} ${bare(one(pile))} si hay suficientes ${listed('es', room.map(all).map(bare))} libres para moverla carta a carta.`,
  covered: 'Una carta solo se juega cuando nada la tapa.',
  turnsUp: 'Una carta boca abajo se voltea al quedar libre.',

  anyCardFills: (pile) => `${capital(empty(pile))} admite cualquier carta.`,
  kingsOnly: (pile) => `En ${empty(pile)} solo puedes poner un rey.`,
  staysEmpty: (pile) => `No puedes poner nada en ${empty(pile)}.`,
  fillSpaces: (pile, reserve) =>
    `${capital(empty(pile))} se llena sol${ending(pile)} con una carta ${of(reserve)}.`,
  thenAnyCardFills: (reserve) => `Cuando agotes ${all(reserve)}, un hueco admite cualquier carta.`,
  removeRuns: 'Una escalera del rey al as de un solo palo sube sola a una base.',
  homeIfUnneeded: 'Una carta sube sola a su base cuando ya nada puede ir sobre ella.',

  drawToWaste: (cards) =>
    `Toca el mazo para pasar ${cards < Infinity ? cardCount(cards) : 'todas sus cartas'} al descarte.`,
  turnOver: 'Cuando el mazo se acabe, tócalo otra vez para recuperar el descarte.',
  passes(count) {
    if (count === Infinity) return 'Puedes hacerlo cuantas veces quieras.';
    return count === 1 ? 'Solo tienes una vuelta.' : `Puedes dar ${number(count)} vueltas al mazo.`;
  },
  dealToColumns: (pile) => `Toca el mazo para repartir una carta a ${each(pile)}.`,
  dealOnce: (pile, cards) =>
    cards === 1
      ? `Toca el mazo para repartir su única carta a ${ending(pile) === 'a' ? 'la primera' : 'el primer'} ${bare(one(pile))}.`.replace(
          ' a el ',
          ' al ',
        )
      : `Toca el mazo para repartir sus ${cardCount(cards)} a l${ending(pile)}s ${number(cards)} primer${ending(pile)}s ${bare(all(pile))}.`,
  shortLastDeal: 'El último reparto solo llega hasta donde alcancen las cartas.',
  noSpaces: (pile) => `No puedes repartir si hay ${empty(pile)}.`,
  reshuffle: (pile, cards) =>
    `Toca la flecha circular para recoger ${all(pile)}, barajar y repartir de nuevo${cards ? `, con ${cardCount(cards)} por ${bare(one(pile))}` : ''}.`,
  reshuffles: (times) =>
    times === 1 ? 'Solo puedes hacerlo una vez.' : `Puedes hacerlo ${number(times)} veces.`,

  drag: 'Arrastra una carta para moverla.',
  dragOrTap: 'Arrastra las cartas, o tócalas y luego toca un montón. Un segundo toque las envía.',
  dragToPair: 'Arrastra una carta hasta su pareja, o toca una y luego la otra.',
  tapToPlay: 'Toca una carta para jugarla, o arrástrala.',
  tapToSend: (pile) => `Toca una carta para llevarla ${to(pile)}, o arrástrala adonde quieras.`,
  onlyMove: 'Si una carta solo tiene una jugada, basta un toque.',

  furtherLimits: 'No todas esas jugadas están permitidas.',
  ownRules: 'Este juego tiene más reglas, que no se describen aquí.',
  about: (name, paragraph) => `${name}: ${paragraph}`,
};
