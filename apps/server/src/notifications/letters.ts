import {
  playersAt,
  type ChatService,
  type Language,
  type NotificationKind,
  type TableSummary,
} from '@turnstone/contracts';

/** What is sent out. `text` holds players' names, and must stay plain text wherever it goes. */
export interface Letter {
  text: string;
  url: string;
}

/** The French and German are model-made. */
const headlines: Record<Language, Record<NotificationKind, string>> = {
  en: {
    turn: 'It’s your turn',
    challenge: 'You are invited to a game',
    rematch: 'You are invited to a rematch',
    declined: 'Your invitation was declined',
    finished: 'Your game has ended',
  },
  fr: {
    turn: 'C’est votre tour',
    challenge: 'On vous invite à une partie',
    rematch: 'On vous propose une revanche',
    declined: 'Votre invitation a été déclinée',
    finished: 'Votre partie est terminée',
  },
  de: {
    turn: 'Du bist am Zug',
    challenge: 'Du bist zu einer Partie eingeladen',
    rematch: 'Du bist zu einer Revanche eingeladen',
    declined: 'Deine Einladung wurde abgelehnt',
    finished: 'Deine Partie ist zu Ende',
  },
};

export function textOf(
  kind: NotificationKind,
  table: TableSummary,
  readerId: string,
  language: Language,
): string {
  const others = playersAt(table).filter((id) => id !== readerId);
  const names = table.seats.flatMap((seat) =>
    'playerId' in seat && others.includes(seat.playerId) ? seat.name : [],
  );
  const company = new Intl.ListFormat(language).format(names);
  return [headlines[language][kind], company].filter(Boolean).join(' · ');
}

const DISCORD_SUPPRESS_EMBEDS = 1 << 2;

export const webhookBodies: Record<ChatService, (letter: Letter) => object> = {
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
