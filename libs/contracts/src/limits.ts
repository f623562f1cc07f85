/** Past these, a request is refused. */
export const limits = {
  nameLength: 40,
  passwordLength: { min: 8, max: 200 },
  emailLength: 254,
  /** The size of a request's body or a socket message. */
  messageBytes: 16_384,
  seats: 12,
  clock: {
    bankSeconds: { min: 10, max: 10_800 },
    incrementSeconds: { min: 0, max: 180 },
    delaySeconds: { min: 0, max: 180 },
    days: { min: 1, max: 14 },
  },
  event: {
    players: 256,
    /** Players or pairs in a round robin, whose tables grow with the square of their number. */
    inRoundRobin: 64,
    rounds: { min: 1, max: 30 },
    breakMinutes: { min: 0, max: 1440 },
    roundMinutes: { min: 1, max: 1440 },
    everyDays: { min: 2, max: 60 },
    /** How far ahead a round may be set. */
    aheadDays: 366,
    /** Unfinished events, for each organiser and for each player. */
    organised: 10,
    joined: 30,
  },
  /** For each player. */
  openTables: 20,
  unfinishedTables: 200,
  sockets: 50,
  /** Where the site's bots play in every seat: for each host, and for the whole site. */
  botTables: { host: 5, site: 40 },
  /** For all at one address who are not signed in. */
  visitorSockets: 500,
  tablesPerSocket: 200,
  /** A socket's messages to one feature that are yet to be answered. */
  messagesUnderWay: 500,
  /** Messages that may wait for a socket whose reader has stopped. */
  unreadMessages: 500,
  tablesPerPage: 50,
  /** From this step of a game on, nobody can undo or offer to end it. */
  repeatableUntilStep: 10_000,
  logStepsPerPage: 100,
  /** A page of the other lists: games played, leaders, messages, reports and so on. */
  rowsPerPage: 30,
  /** Of those who are online. The rest are counted. */
  onlineListed: 100,
  textLength: 500,
  noteLength: 2000,
  noticeLength: 200,
  /** `side` is in pixels. */
  logo: { bytes: 300_000, side: 1024 },
  /** In a calendar year, for each player. */
  daysAway: 30,
  /** For each player. */
  botAccounts: 5,
  mutedOrBlocked: 500,
  followed: 200,
  pushDevices: 10,
  tokensPerBot: 10,
  /** The size of an exported game that is opened again, and of any one position in it. */
  recordBytes: 64_000_000,
  positionBytes: 100_000,
  /** The size of all its positions together, since a file holds only the changes between them. */
  allPositionsBytes: 200_000_000,
  positionsPerFileByte: 200,
  /** No other list or object in the file may be longer either. */
  recordSteps: 50_000,
  recordDraws: 100_000,
  eventsPerStep: 2000,
  /** How many values its JSON has, and how deep they are nested. */
  recordValues: 5_000_000,
  recordDepth: 64,
} as const;
