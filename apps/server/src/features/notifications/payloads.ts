import type {
  ChatService,
  Language,
  Notification,
  NotificationKind,
  OutletService,
} from '@turnstone/contracts';

/** What is sent out. `text` holds players' names, and must stay plain text wherever it goes. */
export interface Payload {
  text: string;
  url: string;
}

interface Texts extends Record<NotificationKind | 'test', (reader: string, by?: string) => string> {
  lost: (reader: string, outlet: string) => string;
  device: string;
  email: string;
  table: (game: string, company: string) => string;
}

/** Each names its reader, since a group may share one channel. The French and German are model-made. */
const texts: Record<Language, Texts> = {
  en: {
    turn: (reader) => `${reader}, it’s your turn`,
    reminder: (reader) => `${reader}, your time to move is running out`,
    challenge: (reader) => `${reader}, you are invited to a game`,
    rematch: (reader) => `${reader}, you are invited to a rematch`,
    accepted: (reader, by = 'someone') => `${reader}, ${by} accepted your invitation`,
    declined: (reader, by = 'someone') => `${reader}, ${by} declined your invitation`,
    removed: (reader, by = 'the host') => `${reader}, ${by} removed you from their table`,
    finished: (reader) => `${reader}, your game has ended`,
    round: (reader) => `${reader}, a new round has started`,
    test: (reader) => `${reader}, this is a test. Your turns will come here`,
    lost: (reader, outlet) => `${reader}, notifications to ${outlet} were refused, and are now off`,
    device: 'one of your devices',
    email: 'your email address',
    table: (game, company) => `${game} with ${company}`,
  },
  fr: {
    turn: (reader) => `${reader}, c’est votre tour`,
    reminder: (reader) => `${reader}, il vous reste peu de temps pour jouer`,
    challenge: (reader) => `${reader}, on vous invite à une partie`,
    rematch: (reader) => `${reader}, on vous propose une revanche`,
    accepted: (reader, by = 'quelqu’un') => `${reader}, ${by} a accepté votre invitation`,
    declined: (reader, by = 'quelqu’un') => `${reader}, ${by} a décliné votre invitation`,
    removed: (reader, by = 'l’hôte') => `${reader}, ${by} a libéré votre place à sa table`,
    finished: (reader) => `${reader}, votre partie est terminée`,
    round: (reader) => `${reader}, une nouvelle ronde a commencé`,
    test: (reader) => `${reader}, ceci est un essai. Vos tours seront annoncés ici`,
    lost: (reader, outlet) =>
      `${reader}, les notifications vers ${outlet} ont été refusées, puis désactivées`,
    device: 'l’un de vos appareils',
    email: 'votre adresse e-mail',
    table: (game, company) => `${game} avec ${company}`,
  },
  de: {
    turn: (reader) => `${reader}, du bist am Zug`,
    reminder: (reader) => `${reader}, deine Zeit für den Zug läuft bald ab`,
    challenge: (reader) => `${reader}, du bist zu einer Partie eingeladen`,
    rematch: (reader) => `${reader}, du bist zu einer Revanche eingeladen`,
    accepted: (reader, by = 'jemand') => `${reader}, ${by} hat deine Einladung angenommen`,
    declined: (reader, by = 'jemand') => `${reader}, ${by} hat deine Einladung abgelehnt`,
    removed: (reader, by = 'der Gastgeber') => `${reader}, ${by} hat dich vom Tisch entfernt`,
    finished: (reader) => `${reader}, deine Partie ist zu Ende`,
    round: (reader) => `${reader}, eine neue Runde hat begonnen`,
    test: (reader) => `${reader}, das ist ein Test. Hier erfährst du, wenn du am Zug bist`,
    lost: (reader, outlet) =>
      `${reader}, Nachrichten an ${outlet} wurden abgelehnt und sind jetzt aus`,
    device: 'eines deiner Geräte',
    email: 'deine E-Mail-Adresse',
    table: (game, company) => `${game} mit ${company}`,
  },
};

/** What a payload is about. */
export type Topic =
  | (Notification & { gameName: string })
  | { kind: 'lost'; service: OutletService }
  | { kind: 'test' };

export function payloadOn(
  topic: Topic,
  reader: { id: string; name: string; language: Language },
  origin: string,
): Payload {
  const own = texts[reader.language];
  if (topic.kind === 'test') return { text: own.test(reader.name), url: `${origin}/account` };
  if (topic.kind === 'lost') {
    const outlets = { push: own.device, email: own.email, discord: 'Discord', slack: 'Slack' };
    return { text: own.lost(reader.name, outlets[topic.service]), url: `${origin}/account` };
  }

  const { kind, table, closed, by, gameName } = topic;
  const others = table.seats.flatMap((seat) =>
    'playerId' in seat && seat.playerId !== reader.id ? seat.name : [],
  );
  const company = new Intl.ListFormat(reader.language).format(others);
  const title = table.name ?? gameName;
  const where = company ? own.table(title, company) : title;
  return {
    text: `${own[kind](reader.name, by?.name)} · ${where}`,
    url: closed ? `${origin}/` : `${origin}/t/${table.id}`,
  };
}

const DISCORD_SUPPRESS_EMBEDS = 1 << 2;

export const webhookBodies: Record<ChatService, (payload: Payload) => object> = {
  // Discord has no plain mode, but takes any punctuation after a backslash literally.
  discord: ({ text, url }) => ({
    content: `${text.replace(/[!-/:-@[-`{-~]/g, '\\$&')}\n<${url}>`,
    allowed_mentions: { parse: [] },
    flags: DISCORD_SUPPRESS_EMBEDS,
  }),
  slack: ({ text, url }) => ({
    text: slackEscaped(text),
    mrkdwn: false,
    unfurl_links: false,
    blocks: [
      { type: 'section', text: { type: 'plain_text', text, emoji: false } },
      { type: 'section', text: { type: 'mrkdwn', text: `<${slackEscaped(url)}>` } },
    ],
  }),
};

function slackEscaped(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}
