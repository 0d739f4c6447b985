import type { SiteWords } from './en';

export { es as messages } from 'klondike-react/locales/es';

/** Translated by a language model. */
export const words: SiteWords = {
  site: 'Solitario',
  games: 'Juegos',
  switchFrom: (game) => `${game}: todos los juegos`,
  names: { pyramid: 'Pirámide', playground: 'Taller' },
  blurbs: {
    klondike: 'El clásico',
    spider: 'Dos barajas, ocho series',
    freecell: 'Todo boca arriba',
    pyramid: 'Parejas que suman 13',
    tripeaks: 'Uno más o uno menos',
    convergence: 'Por los dos extremos',
    yukon: 'Mueve cualquier carta',
    'crown-rush': 'De dos a cuatro',
    playground: 'Una mesa para tu app',
  },
  dealTitle: (game, deal) => `${game}, partida ${deal}`,
  dailyTitle: (game) => `${game}, partida del día`,
  dayTitle: (game, date) => `${game}, partida del ${date}`,

  howToPlay: 'Cómo jugar',
  newHere: (game) => `¿Primera vez en ${game}? Cómo jugar`,
  myGame: 'Mi partida',
  myGameHint: 'Vuelve a tu partida, tal como la dejaste',
  daily: 'Del día',
  dailyHint: 'La partida de hoy, igual para todos',
  copyLink: 'Enlace',
  copyLinkHint: 'Copiar el enlace a esta partida',
  linkCopied: 'Enlace a esta partida copiado',
  copyByHand: 'Copia este enlace para compartir la partida',

  share: 'Compartir',
  shared: 'Copiado',
  shareByHand: 'Copia esto para compartir tu victoria',
  boast: (title, time, moves) =>
    `He ganado en ${title}, en ${time} y ${moves} ${moves === 1 ? 'movimiento' : 'movimientos'}.`,
  boastScore: (score) => `Puntos: ${score}.`,
  boastHelped: 'Con algo de ayuda.',

  data: {
    tool: 'Datos',
    offer: 'Guardar copia, restaurar o borrar',
    title: 'Mis datos',
    about: 'Tus partidas, estadísticas y ajustes de solitario solo se guardan en este navegador.',
    close: 'Cerrar',
    cancel: 'Cancelar',
    backUp: {
      label: 'Guardar copia',
      hint: 'Descárgalos en un archivo',
      done: 'Copia creada',
      failed: 'No se creó la copia',
    },
    restore: {
      label: 'Restaurar',
      hint: 'Añádelos desde una copia',
      question: '¿Restaurar esta copia?',
      warning:
        'Sus partidas, estadísticas y ajustes se combinarán con los de este navegador. No se puede deshacer.',
      done: 'Copia restaurada',
      result: 'Se ha combinado con lo que había.',
      failed: 'No se restauró nada',
    },
    erase: {
      label: 'Borrar',
      hint: 'Quítalos de este navegador',
      question: '¿Borrar todos tus datos?',
      scope:
        'Se borrarán de este navegador las partidas, estadísticas y ajustes de todos los solitarios, y cualquier partida de Crown Rush de esta pestaña.',
      warning: 'No se puede deshacer. Las copias que hayas descargado se conservan.',
      done: 'Datos borrados',
      result: 'Todos los juegos empiezan de cero.',
      failed: 'Puede que queden datos',
    },
    faults: {
      'backup-too-large': 'El archivo supera los 5 MB, el límite de una copia.',
      'backup-foreign': 'El archivo no es una copia de seguridad del solitario.',
      'backup-too-new':
        'La copia es de una versión más reciente de este sitio. Recarga la página para obtenerla.',
      'backup-damaged': 'La copia está dañada o se modificó después de crearla.',
      'file-unreadable': 'No se pudo leer el archivo. Elígelo de nuevo.',
      'load-failed':
        'No se pudo leer el almacenamiento del navegador. Puede estar bloqueado para este sitio.',
      'save-failed': 'El almacenamiento del navegador está lleno o bloqueado.',
      'save-too-new':
        'Una versión más reciente de este sitio ha guardado datos aquí. Recarga la página para obtenerla.',
      unknown: 'Ocurrió un error inesperado. Recarga la página e inténtalo de nuevo.',
    },
  },

  loading: 'Cargando…',
  loadFailed: (page) => `No se pudo cargar ${page}`,
  loadAdvice: 'Revisa la conexión e inténtalo de nuevo. Tus partidas guardadas están a salvo.',
  tryAgain: 'Reintentar',

  update: {
    label: 'Actualización',
    ready: 'Hay una versión nueva. Tu partida se conserva.',
    unsaved: 'No se pudo guardar tu partida. Termínala y luego recarga la página.',
    accept: 'Actualizar',
    decline: 'Más tarde',
  },
  licences: 'Licencias',

  brokenLink: 'Enlace incorrecto',
  badLink: 'Algo falla en este enlace',
  goOn: (title) => `Ir a ${title}`,
  gamesAre: (list) => `Los juegos son ${list}.`,
  onlyFor: (list, game) => `Eso es para ${list}, y este enlace lleva a ${game}.`,
  onlyOne: 'Un enlace solo puede indicar uno de estos valores.',
  dealRule: 'Una partida es un número entero de 1 a 2.147.483.647, o «daily».',
  dateRule: 'Una fecha va con deal=daily, se escribe como 2026-12-27 y no puede ser futura.',
  rules: {
    draw: () => 'En Klondike se roba 1 carta o 3.',
    scoring: (list) => `La puntuación es ${list}.`,
    passes: (list) => `El número de pasadas es ${list}.`,
    cells: (list, game) => `${game} tiene ${list} celdas libres.`,
    suits: (list, game) => `${game} tiene ${list} palos.`,
  },

  yukonRules: `[AS 2S 3S] Para ganar, sube cada palo a las bases, del as al rey.
[9H/8C/7D] Las columnas bajan alternando colores. Solo un rey ocupa una columna vacía.
[#/8C/KH/3D > 9H] Puedes mover cualquier carta boca arriba, junto con todas las que tenga encima, en cualquier orden.
No hay mazo. Una carta boca abajo se voltea al quedar libre.`,

  playground: {
    panel: 'Props y código',
    component: 'Componente',
    game: 'Juego',
    settings: 'Ajustes',
    host: 'Integración',
    chrome: 'Interfaz',
    actions: 'Acciones',
    notSet: 'sin definir',
    dealExample: '24 o daily',
    yourCode: 'Tu código',
    format: 'Formato del código',
    code: 'Código',
    copy: 'Copiar',
    copyCode: 'Copiar el código',
    copied: 'Copiado',
    selected: 'Seleccionado: cópialo a mano',
    keepsNothing: 'Esta mesa no guarda nada. La tuya guardará su partida en localStorage.',
  },
};
